// The kinds of fact that a question can ask for. Patterns in `asked` see the folded question.
import { fold, MONTH_NAME, wordSet } from '../../../language/index.ts';

export interface FactKind {
  asked: RegExp;
  isIn(text: string): boolean;
  /** Words of the question that such a fact answers to, even if the paper does not repeat them. */
  names: ReadonlySet<string>;
  /** Whether a text without such a fact cannot be the answer. */
  isStrict: boolean;
}

const NUMBER =
  '(?:\\d|\\b(?:zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\\p{L}{4,5}zig|dreißig|hundert|tausend|million|dutzend|hälfte' +
  '|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\p{L}{3,5}teen|twenty|thirty|forty|fifty|sixty|hundred|thousand|dozen|half))';
const SPAN = '(?:sekunde|minute|stunde|std|tag|woche|monat|quartal|jahr|second|hour|day|week|month|year|decade|centur)';
const WEEKDAY =
  '(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|(?:mon|tues|wednes|thurs|fri|satur|sun)day)';
const CLOCK = '\\d ?(?:uhr|[ap]\\.?m\\b)|\\d:\\d\\d';
const DATE = `\\d\\.\\d\\d?\\.|\\d/\\d\\d?/\\d|\\b(?:1\\d|20)\\d\\d(?!\\d|[,.]\\d)|\\b(?!ma[yr]\\b)${MONTH_NAME}|${WEEKDAY}|werktag|jahrhundert|century|monats(?:ende|erste|anfang|letzte)|\\d(?:st|nd|rd|th)\\b|\\b\\d\\d?\\. (?:des|eines|jeden)`;
const DURATION = `(?:${NUMBER}|\\b(?:eine?[mnrs]?|an?) )[\\p{L}.]{0,8}[ -]?(?:\\p{L}{1,12} )?\\p{L}{0,8}${SPAN}|monatsfrist|unbefristet|unbestimmte zeit`;
const NO_CHARGE =
  /kostenlos|kostenfrei|gebührenfrei|beitragsfrei|ohne aufpreis|entfällt|inklusive|free of charge|included/iu;

function matches(pattern: string, flags = 'iu'): (text: string) => boolean {
  const expression = new RegExp(pattern, flags);
  return (text) => expression.test(text);
}

const hasMoney = (text: string) =>
  /\d/.test(text) && (/[€$£]|\b(?:euro?|dollar)/i.test(text) || /\d[.,]\d\d(?![.\d])/.test(text));
const hasMeasure = matches(
  `\\d ?(?:%|°|prozent|percent|(?:[kmg]?wh?|k?m|m[²³23]|qm|[cm]m|k?g|[mgt]b|[mk]bit|l|liter|ps|punkte?)(?!\\p{L}))`,
);
const endsInFigure = matches(
  '(?:\\s\\s|\\t|: )\\d[\\d,]{0,8}(?:\\.\\d{3})?$|\\d (?:tage|stunden|days|hours)|million|hälfte|half',
);
const hasNumber = matches(NUMBER);

const kind = (asked: RegExp, isIn: FactKind['isIn'], names = '', isStrict = true): FactKind => ({
  asked,
  isIn,
  names: wordSet(names),
  isStrict,
});

/** The first that fits is taken. */
const KINDS = {
  reason: kind(
    /^(?:und |and )?(?:warum|wieso|weshalb|why)\b|\bwelchem grund/,
    matches('\\b(?:weil|da|denn|wegen|aufgrund|grund|daher|deshalb|damit|because|since|due to|reason|in order)\\b'),
    'grund reason',
    false,
  ),
  iban: kind(
    /\biban\b|bankverbindung|welches konto|wohin.{0,40}ueberweis/,
    matches('\\b[A-Z]{2}\\d\\d ?[A-Z\\d]{4} ?\\d{4}', 'u'),
    'iban bankverbindung konto',
  ),
  phone: kind(
    /telefonnummer|rufnummer|hotline|\banrufen|\brufe? .{0,40}\ban\b|phone number|\btel(?:efon)?\b(?!.{0,30}(?:kost|rechnung))/,
    matches('(?<![\\d.,])(?<!\\d )(?:\\+\\d\\d|\\(?0\\d{2,5}\\)?)[ /-]{0,3}\\d[\\d /-]{4,14}'),
    'telefonnummer telefon tel rufnummer nummer anrufen rufe phone number',
  ),
  mail: kind(/mail-? ?ad+ress/, matches('\\w@\\w'), 'e mail email mailadresse emailadresse adresse address'),
  clock: kind(
    /uhrzeit|viel uhr|what time|oeffnungszeit|sprechzeit|geoeffnet|\bhat\b.{0,50}\b(?:offen|auf)\W*$/,
    matches(CLOCK),
    'uhr uhrzeit time offen geöffnet',
  ),
  percent: kind(
    /prozent|percent|zinssatz|steuersatz|interest rate/,
    matches('%|prozent|per ?cent|hälfte|drittel|viertel|half|third|quarter'),
    'prozent prozentsatz satz percent percentage',
  ),
  date: kind(
    /(?:^|\b(?:und|bis|ab|seit) )wann\b|^(?:\w+ )?when (?:is|are|was|were|do|does|did|will|must|can|should|has)\b|welche[mns]? (?:jahr|tag|monat|datum)\b|(?:what|which) (?:year|date|day|month)|(?:termin|datum)\b(?!.{0,30}kost)/,
    matches(`${DATE}|${CLOCK}|${DURATION}`),
    'jahr tag monat datum termin year date day month',
  ),
  duration: kind(
    /wie lange?\b|how long|frist\b|laufzeit|dauer\b|notice period/,
    matches(`${DURATION}|\\d\\.\\d\\d?\\.\\d|${CLOCK}|\\d ?k?m\\b|bis .{0,20}\\d{4}|until`),
    'frist dauer period',
    false,
  ),
  size: kind(
    /wie (?:gross|schwer|weit|breit|schnell|tief)|how (?:big|large|heavy|far|wide|fast)/,
    (text) => hasMeasure(text),
    'groß schwer weit schnell big large heavy far fast',
    false,
  ),
  count: kind(/wie ?viele|how many/, hasNumber, 'anzahl'),
  price: kind(
    /\b(?:ge)?koste[tn]|wie teuer|preis\b|gebuehr|\bwas\b.{0,50}(?:zahl(?:e|en|t)|verdien\w*|schulde\w*)\b|\bcosts?\b|\bprice|\bfee\b/,
    (text) => hasMoney(text) || NO_CHARGE.test(text),
    'preis kosten kostet gekostet teuer cost price',
    false,
  ),
  amount: kind(
    /wie hoch|wie ?viel|how much|hoehe (?:de[rs]|von)|betrag\b|summe\b/,
    (text) => hasMoney(text) || hasMeasure(text) || endsInFigure(text),
    'betrag summe höhe',
    false,
  ),
  code: kind(
    /nummer\b|\bnr\b|zeichen\b|\bnumber\b(?! of)|\breference\b/,
    matches(
      '(?<![\\d.,])(?!\\d{5} \\p{Lu}\\p{Ll}|\\d\\d?\\.\\d\\d?\\.\\d{4}|(?:19|20)\\d\\d(?![\\d/-])|[\\d.]{1,9},\\d)\\d[\\d /.-]{2,30}\\d|\\p{Lu}-?\\d|\\p{Lu} \\d{2}|(?:Nr|No)\\.? ?\\d',
      'u',
    ),
    'nummer nr number',
  ),
  person: kind(
    /^(?:\w+ )?(?:wer|wem|wen|who|whom)\b|wie heiss/,
    matches('(?:Herrn?|Frau|Dr\\.|Mrs?|Ms)\\.? \\p{Lu}|.\\p{Lu}\\p{Ll}+ \\p{Lu}\\p{Ll}', 'u'),
    'name',
    false,
  ),
};

export type FactKindName = keyof typeof KINDS;

export function factKindOf(question: string): (FactKind & { name: FactKindName }) | undefined {
  const folded = fold(question).trim();
  const name = (Object.keys(KINDS) as FactKindName[]).find((one) => KINDS[one].asked.test(folded));
  return name && { name, ...KINDS[name] };
}
