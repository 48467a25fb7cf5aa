// The words by which a sentence of an answer is compared with its sources.
import type { FieldName } from '#schema/documents/vocabulary.ts';
import {
  CARDINAL_WORDS,
  foldLoosely,
  NO_LETTER_BEFORE,
  NUMBER_PARTS,
  type Phrases,
  phrasesOf,
  textCue,
  wordSet,
} from '../../language/index.ts';

const byWord = <Value>(entries: [Value, string][]): ReadonlyMap<string, Value> =>
  new Map(entries.flatMap(([value, words]) => phrasesOf(words).map((word) => [foldLoosely(word), value] as const)));

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map(
  [
    ...CARDINAL_WORDS.de,
    ...CARDINAL_WORDS.en,
    ...NUMBER_PARTS.de,
    ...NUMBER_PARTS.en,
    ['zweier', 2] as const,
    ['dreier', 3] as const,
  ]
    .filter(([, value]) => value > 1)
    .map(([word, value]) => [foldLoosely(word), value]),
);

const GERMAN_PARTS = new Set(NUMBER_PARTS.de.map(([word]) => foldLoosely(word)));
/** Any other number in one word. It is compared as it is spelled. */
export const LONG_NUMBER_WORD = new RegExp(`^(?:${[...GERMAN_PARTS].join('|')}|und){2,12}$`);

/** These are a number only before a span of time. */
export const WORDS_FOR_ONE = wordSet('ein, eine, einen, einem, einer, eines, one');

export const TIME_UNITS = byWord([
  ['hour', 'stunde, stunden, std, hour, hours'],
  ['day', 'tag, tage, tagen, tages, werktage, werktagen, kalendertage, kalendertagen, day, days'],
  ['week', 'woche, wochen, week, weeks'],
  ['month', 'monat, monate, monaten, monats, month, months'],
  ['year', 'jahr, jahre, jahren, jahres, year, years'],
]);

/** These say when, not what. */
export const TIME_WORDS = new Set([...TIME_UNITS.keys(), ...wordSet('anfang, mitte, ende, quartal, end, quarter')]);

export const MEASURES = byWord([
  ['percent', '%, prozent, percent'],
  ['cent', 'cent, ct'],
  ['kWh', 'kwh, kilowattstunden'],
  ['m2', 'm², qm, quadratmeter'],
  ['m3', 'm³, kubikmeter'],
  ['m', 'm, meter, metern, metres, meters'],
  ['km', 'km, kilometer, kilometern'],
  ['million', 'mio, million, millionen'],
]);

/** Words that carry a sentence but claim nothing. */
export const FILLERS = wordSet(`
  beträgt, betragen, betrug, betrugen, beläuft, belaufen, liegt, lag, lautet, kostet, kosten, heißt, steht, stehen,
  nennt, genannt, gilt, gelten, insgesamt, derzeit, aktuell, außerdem, zudem, zusätzlich, ebenfalls, jeweils, gemäß,
  demnach, somit, allerdings, höhe, folgende, folgenden, folgendes, dokument, dokumente, dokumenten, unterlagen,
  quelle, quellen, angegeben, ausgewiesen, amounts, comes, costs, cost, states, stated, says, according, currently,
  additionally, however, following, document, documents, source, sources, papers`);

export const NEGATIONS = wordSet(
  'nicht, kein, keine, keinen, keinem, keiner, keines, nichts, nie, niemals, not, no, never, cannot',
);

/** These look like a negation and are none. */
export const NO_NEGATION = /\bno(?:\.(?=\s*\S*\d)| later\b)|\bnicht (?:nur|später)\b|\bnot (?:only|later)\b/giu;

/** A sentence with one of these may fairly be retold with a negation, and the other way round. */
export const RESTRICTIONS = wordSet(`
  ohne, nur, ausgeschlossen, ausgenommen, verboten, untersagt, unzulässig, entfällt, entfallen, bedarf, bedürfen,
  außer, kostenlos, kostenfrei, without, only, unless, except, excluded, prohibited, forbidden, free`);

/** These deny without a negation. */
export const DENIALS = wordSet('ausgeschlossen, ausgenommen, excluded');
/** A negation in a clause with one of these denies nothing: "wenn nicht gekündigt wird". */
export const CONDITIONS = wordSet('wenn, falls, sofern, soweit, sollte, sollten, if, unless');

const lastWords = (phrases: Phrases): RegExp => textCue(phrases, { before: NO_LETTER_BEFORE, after: ' $' });

export const BEFORE_A_TIME = {
  dated: lastWords({ de: 'vom', en: 'dated, of' }),
  for: lastWords({ de: 'für( den)?( monat)?', en: 'for' }),
  from: lastWords({ de: '(ab|seit)( dem)?', en: 'from, since, as of' }),
};

/** What follows is a part of the amount, or no part of it, but not its name: "mit Mahngebühr 753,20 €". */
export const BESIDE_THE_AMOUNT = lastWords({
  de: '(mit|samt|inklusive|inkl\\.|einschließlich|ohne|nach|abzüglich|zuzüglich)( de[rmn])?',
  en: '(with|including|without|after|before)( the)?',
});

export const CHANGES = textCue({
  de: 'steig*, erhöh*, sink*, senk*, änder*',
  en: 'ris(e|es|ing), increas*, fall(s|ing)?, decreas*',
});
export const TOTALS = textCue({
  de: 'summe, gesamt, gesamtbetrag, insgesamt, zusammen, saldo, endbetrag',
  en: 'total, balance, in all, altogether',
});
export const RECURS = textCue({ de: 'monatlich*, (im|pro|je) monat', en: 'monthly, (a|per) month' });
export const DEADLINES = textCue({
  de: 'bis, fällig, *frist*, spätestens, ab, seit, zum, beginn*, ende*',
  en: 'by, due, until, deadline, from',
});
export const SIDES_OF_CHANGE = { old: 'bisher', new: 'künftig' };

/** What people call the figures that the product has read as fields. */
export const FIELD_WORDS: { field: FieldName; words: string; namesPaper?: boolean }[] = [
  { field: 'amount', words: 'Gesamtbetrag Summe zahlen berechnet', namesPaper: true },
  { field: 'payable', words: 'Betrag offen zahlen überweisen', namesPaper: true },
  { field: 'due_date', words: 'fällig zahlen überweisen Frist Betrag', namesPaper: true },
  { field: 'date', words: 'Datum datiert ausgestellt erstellt geschrieben gekauft' },
  { field: 'net', words: 'netto' },
  { field: 'vat', words: 'Mehrwertsteuer' },
  { field: 'customer_number', words: 'Kundennummer' },
];

const anyOf = (...sides: Phrases[]): RegExp[] =>
  sides.map((side) => textCue(side, { before: NO_LETTER_BEFORE, exactUmlauts: true }));

/** Each group holds wordings that exclude one another. */
export const OPPOSITES = [
  anyOf(
    { de: 'monatlich*, mtl\\.*, (im|pro|je) monat*', en: '(a|per) month*, monthly*' },
    {
      de: 'jährlich*, jahres(beitrag|gebühr|prämie|preis|miete)*, (im|pro|je) jahr(?!e? \\d)*',
      en: 'annual*, (a|per) year*, yearly*',
    },
    { de: 'vierteljährlich*, (im|pro|je) quartal*', en: 'quarterly*' },
    { de: 'wöchentlich*, (pro|je) woche*', en: '(a|per) week*, weekly*' },
  ),
  anyOf({ de: 'mindest*', en: 'at least*, minimum*' }, { de: 'höchst*, maximal*', en: 'at most*, maximum*' }),
  anyOf(
    { de: 'bisher*, bislang*, vorher*, vorjahr*, alte?[nrs]?(?!\\p{L})*', en: 'previous*, so far*' },
    { de: '(zu)?künftig*, neue?[nrs]?(?!\\p{L})*', en: 'new(?!\\p{L})*, in future*' },
  ),
  anyOf(
    { de: 'steig*, erhöh*, anheb*, teurer*', en: 'increas*, rise*' },
    { de: 'sink*, senk*, billiger*, günstiger*', en: 'decreas*, falls*' },
  ),
  anyOf({ de: 'frühestens*' }, { de: 'spätestens*' }),
  anyOf(
    { de: 'netto(?!kalt)*, auszahlungsbetrag*', en: 'net(?!\\p{L})*' },
    { de: '(gesamt)?brutto*', en: 'gross(?!\\p{L})*' },
  ),
  anyOf(
    { de: 'guthaben*, gutschrift*, erstatt*, (bekommen|erhalten|kriegen) ~ zurück*', en: 'refund*' },
    { de: 'nach(zu)?zahl*, nachforder*' },
  ),
  anyOf(
    { de: 'erlaubt*, gestattet*, zulässig*', en: 'allowed*, permitted*' },
    { de: 'verboten*, untersagt*, unzulässig*', en: 'prohibited*, forbidden*' },
  ),
  anyOf({ de: 'bewilligt*, genehmigt*', en: 'granted*, approved*' }, { de: 'abgelehnt*', en: 'rejected*, refused*' }),
];

export const THE_PAPERS = wordSet(
  'unterlagen, dokumente, dokumenten, quellen, auszüge, auszügen, documents, sources, papers, excerpts',
);
export const TELLING = wordSet(
  'steht, angabe, angaben, information, informationen, hervor, nennen, sagen, say, mention, state',
);

export const CONJUNCTIONS = wordSet('und, aber, sowie, sondern, während, and, but, whereas, while');

/** A capitalised word after one of these, with no article between, is taken for a name. */
export const BEFORE_NAMES = wordSet(
  'herr, herrn, frau, dr, prof, firma, familie, heißt, namens, ist, war, von, bei, aus, mr, mrs, ms',
);

export const HEADINGS = {
  steps: wordSet('schritte, steps'),
  sources: wordSet('quelle, quellen, quellenangaben, quellenverzeichnis, belege, source, sources, references'),
};
