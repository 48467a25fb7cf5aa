import type { Localized } from '#schema/language/language.ts';
import type { RemarkReason } from '#schema/takeout/takeout.ts';

/** `isLoss`: something that should have come in did not. */
export const REMARKS: Record<RemarkReason, Localized & { isLoss?: true }> = {
  invalid_record: {
    isLoss: true,
    de: 'Dieser Eintrag fehlt im Archiv oder ist beschädigt, und wurde ausgelassen.',
    en: 'This record is missing from the archive or damaged, and was left out.',
  },
  unknown_kind: {
    isLoss: true,
    de: 'Diese Art von Eintrag ist hier unbekannt und wurde ausgelassen.',
    en: 'This kind of record is unknown here, and was left out.',
  },
  file_missing: {
    isLoss: true,
    de: 'Die Datei fehlt im Archiv oder lässt sich nicht entpacken.',
    en: 'The file is missing from the archive, or cannot be unpacked.',
  },
  file_changed: {
    isLoss: true,
    de: 'Die Datei passt nicht zu ihrer Prüfsumme und wurde ausgelassen. Wenn sie sich öffnen lässt, laden Sie sie einzeln hoch.',
    en: 'The file does not match its checksum, and was left out. If it opens, upload it by itself.',
  },
  file_refused: {
    isLoss: true,
    de: 'Die Datei ist leer oder über einer Grenze: 50 MB für ein Dokument, 5 MB für jeden von zehn Kalendern.',
    en: 'The file is empty or past a limit: 50 MB for a document, 5 MB for each of ten calendars.',
  },
  sources_missing: {
    isLoss: true,
    de: 'Es wurde aus Dokumenten zusammengefügt oder geteilt, von denen eines fehlt. Die übrigen stehen einzeln im Archiv.',
    en: 'It was joined or split from documents of which one is missing. The others are in the archive by themselves.',
  },
  only_file: {
    isLoss: true,
    de: 'Die Angaben dazu sind beschädigt. Die Datei wurde übernommen und wird neu gelesen.',
    en: 'Its record is damaged. The file was taken, and is read again.',
  },
  value_dropped: {
    isLoss: true,
    de: 'Diese Angabe wurde ausgelassen: Sie ist zu lang, eine zu viel, oder ihr Dokument ist hier anders zusammengefügt oder geteilt.',
    en: 'This value was left out: it is too long or one too many, or its document is joined or split otherwise here.',
  },
  arranged_otherwise: {
    de: 'Seine Seiten sind hier schon vorhanden, aber anders zusammengefügt oder geteilt. So bleiben sie.',
    en: 'Its pages are here already, but joined or split otherwise. They stay as they are.',
  },
  read_again: {
    de: 'Seine gelesenen Seiten fehlen im Archiv oder sind beschädigt. Es wird neu gelesen.',
    en: 'Its pages as they were read are missing from the archive or damaged. It is read again.',
  },
  trashed_here: {
    de: 'Es liegt hier im Papierkorb und bleibt dort, bis Sie es zurückholen.',
    en: 'It is in the trash here, and stays there until you restore it.',
  },
  owners_only: {
    de: 'Das übernimmt nur, wer den Haushalt verwaltet.',
    en: 'Only someone who manages the household can import this.',
  },
  in_trash: {
    de: 'Es lag im Papierkorb von paperless-ngx und wurde ausgelassen.',
    en: "It was in paperless-ngx's trash, and was left out.",
  },
  note_in_trash: {
    de: 'Eine gelöschte Notiz dazu wurde ausgelassen.',
    en: 'A deleted note on it was left out.',
  },
  unused_tag: {
    de: 'Kein Dokument trägt dieses Schlagwort, daher wurde es ausgelassen.',
    en: 'No document has this tag, so it was left out.',
  },
  unused_kind: {
    de: 'Kein Dokument hat diesen Dokumenttyp oder dieses Feld, daher wurde es ausgelassen.',
    en: 'No document has this type or field, so it was left out.',
  },
  no_counterpart: {
    de: 'Das wird aus paperless-ngx nicht übernommen.',
    en: 'This is not taken over from paperless-ngx.',
  },
  no_such_member: {
    isLoss: true,
    de: 'Es wurde ausgelassen: Dokumente übergibt nur, wer den Haushalt verwaltet, und nur an Mitglieder, die selbst welche hinzufügen dürfen.',
    en: 'It was left out: only someone who manages the household can hand documents over, and only to members who may add papers.',
  },
  owners_private: {
    de: 'Was diesen Benutzern von paperless-ngx gehörte und hier neu ist, sehen nur Sie. Im Archiv können Sie viele auf einmal mit dem Haushalt teilen.',
    en: 'What belonged to these users of paperless-ngx and is new here is seen only by you. In the archive you can share many at once with the household.',
  },
  private_copy: {
    de: 'Der Haushalt hat dieselbe Datei schon. Damit Ihre Angaben dazu privat bleiben, steht sie nun auch als Ihr privates Dokument hier.',
    en: 'The household has the same file already. To keep what you entered on it private, it is now also here as your private document.',
  },
  differs: {
    de: 'Das steht so im Export, hier aber anders oder nicht mehr. Hier wurde nichts geändert.',
    en: 'The export has this, but here it is different or gone. Nothing was changed here.',
  },
  kept_as_note: {
    de: 'Hier war schon etwas anderes eingetragen, und das gilt weiter. Die Angabe aus dem Export steht als Notiz am Dokument.',
    en: 'Something else had been entered here, and still holds. What the export says is kept as a note on the document.',
  },
  number_taken: {
    de: 'Diese Ablagenummer trägt hier schon ein anderes Dokument. Sie steht deshalb als eigene Angabe am Dokument.',
    en: 'Another document has this filing number here already, so it is kept as an own value of the document.',
  },
  renamed: {
    de: 'Der Name war hier schon vergeben. Es heißt deshalb jetzt so.',
    en: 'Its name was taken here, so this is what it is called now.',
  },
  mended: {
    de: 'Sein Original war hier beschädigt und wurde aus dem Export wiederhergestellt.',
    en: 'Its original was damaged here, and has been put back from the export.',
  },
  // Only in reports that release 0.3.0 stored.
  owners_dropped: {
    de: 'Die Dokumente gehörten mehreren Benutzern. Hier sieht sie der ganze Haushalt, bis Sie sie als privat markieren.',
    en: 'The documents belonged to several users. Here the whole household sees them, until you make them private.',
  },
};
