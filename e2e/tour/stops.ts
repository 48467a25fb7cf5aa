// Where the tour goes. A `:name` in a path stands for the id of what `furnish` has made.

export const ENTRANCES = ['/', '/einladung', '/passwort'];

export const SCREENS = [
  // Once there is an owner, this leads to the overview.
  '/einrichten',
  '/heute?tag=morgen',
  '/heute/aufgaben',
  '/heute/ideen',
  '/heute/monat',
  '/notizen',
  '/dokumente?q=Lindauer&status=READY&date_from=2020-01-01',
  '/dokumente/papierkorb',
  '/dokumente/aufraeumen',
  '/dokumente/aufraeumen?part=issuers',
  '/dokumente/:reminder',
  '/dokumente/:doubtful',
  '/dokumente/:locked',
  '/dokumente/:notice/antworten',
  '/pruefen/:doubtful',
  '/pruefen/:unconfirmed',
  '/fragen',
  '/fragen/:conversation',
  '/schreiben',
  '/schreiben/neu',
  '/schreiben/:draft',
  '/geld',
  '/geld/ausgaben',
  '/geld/vertraege',
  '/geld/steuerjahr',
  '/einstellungen',
  '/einstellungen/haushalt',
  '/einstellungen/anmeldung',
  '/einstellungen/posteingang',
  '/einstellungen/erinnerungen',
  '/einstellungen/modell',
  '/einstellungen/daten',
  '/nirgends',
];

/** A path, and the buttons that open a dialog there, by their German and English names. The focus returns to the first. */
export const DIALOGS = [
  ['/', /^(Notiz|Note)$/],
  ['/', /^(Fotografieren|Photos)$/],
  ['/heute?tag=morgen', /^(Arbeitszeit ändern|Change working hours)$/],
  ['/heute?tag=morgen', /^(Planung|Planning): Donau/, /^(Verschieben|Move)$/],
  ['/heute/aufgaben', /^(Neuer Termin|New event)$/],
  ['/dokumente?q=Kaution', /^(Suche speichern|Save this search)$/],
  ['/dokumente/papierkorb', /^(Papierkorb leeren|Empty the trash)$/],
  ['/dokumente/aufraeumen', /umbenennen$|^Rename/],
  ['/dokumente/:stack', /^(Weitere Aktionen|More actions)$/, /^(Aufteilen|Split)/],
  ['/dokumente/:bill', /^(Weitere Aktionen|More actions)$/, /^(Löschen|Delete)$/],
  ['/dokumente/:bill', /^(Einem Vorgang zuordnen|Add to a case)$/],
  ['/fragen', /^(Alle Dokumente|All documents)$/],
  ['/schreiben/:draft', /^(Als verschickt ablegen|File as sent)$/],
  ['/geld/vertraege', /^(Kosten oder Ende eintragen|Enter cost or end)/],
];
