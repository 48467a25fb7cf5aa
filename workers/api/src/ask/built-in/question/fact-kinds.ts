// The kinds of fact that a question can ask for. Patterns in `asked` see the folded question.
import { fold, MONTH_NAME, wordSet } from '../../../language/index.ts';

type Test = (text: string) => boolean;

export interface FactKind {
  asked: RegExp;
  /** 1 for a text with such a fact, less for one that may stand in for it, as a period does for a date. */
  rate(text: string): number;
  /** Words of the question that such a fact answers to, even if the paper does not repeat them. */
  names: ReadonlySet<string>;
  /** Whether it can be told by its shape, so that a text without it is no answer. */
  isFigure: boolean;
  /** Whether it is a way to reach someone, which stands in a letterhead as well as anywhere. */
  isContact: boolean;
}

const NUMBER =
  '(?:\\d|\\b(?:zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\\p{L}{4,5}zig|dreißig|hundert|tausend|million|dutzend|hälfte' +
  '|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\p{L}{3,5}teen|twenty|thirty|forty|fifty|sixty|hundred|thousand|dozen|half))';
const SPAN = '(?:sekunde|minute|stunde|std|tag|woche|monat|quartal|jahr|second|hour|day|week|month|year|decade|centur)';
const WEEKDAY =
  '(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|(?:mon|tues|wednes|thurs|fri|satur|sun)day)';
const CLOCK = '\\d ?(?:uhr|[ap]\\.?m\\b)|\\d:\\d\\d';
const DATE = `\\d\\.\\d\\d?\\.|\\d/\\d\\d?/\\d|\\b(?:1\\d|20)\\d\\d(?!\\d|[,.]\\d|-\\d{3}\\b)|\\b(?!ma[yr]\\b)${MONTH_NAME}|${WEEKDAY}|werktag|jahrhundert|century|monats(?:ende|erste|anfang|letzte)|\\d(?:st|nd|rd|th)\\b|\\b\\d\\d?\\. (?:des|eines|jeden)`;
const DURATION = `(?:${NUMBER}|\\b(?:eine?[mnrs]?|an?) )[\\p{L}.]{0,8}[ -]?(?:\\p{L}{1,12} )?\\p{L}{0,8}${SPAN}|monatsfrist|unbefristet|unbestimmte zeit`;
const NO_CHARGE =
  /kostenlos|kostenfrei|gebührenfrei|beitragsfrei|ohne aufpreis|entfällt|inklusive|free of charge|included/iu;

function matches(pattern: string, flags = 'iu'): Test {
  const expression = new RegExp(pattern, flags);
  return (text) => expression.test(text);
}

const MONEY = `\\d ?(?:(?:mio|mrd|million\\w*|billion)\\.? )?(?:[€$£]|euro?\\b|chf|dollar|pound|c(?:en)?t\\b)|(?:[€$£]|eur|usd|gbp|chf) ?\\d|\\d[.,]\\d\\d(?![.\\d]| ?%)`;
const PERCENT = '%|prozent|per ?cent|hälfte|drittel|viertel|half|third|quarter';
const MEASURE =
  '\\d ?(?:%|°|(?:[kmg]?wh?|k?m|m[²³23]|qm|[cm]m|k?g|[mgt]b|[mk]b(?:it|ps)|l|liter|ps|punkte?|miles?|feet|\\p{L}{0,5}met(?:er|re)[ns]?)(?!\\p{L}))';
const BARE_NUMBER = '(?:\\s\\s|\\t|: )\\d[\\d,]{0,8}(?:\\.\\d{3})?$';
const CODE =
  '(?<![\\d.,])(?!\\d{5} \\p{Lu}\\p{Ll}|\\d\\d?\\.\\d\\d?\\.\\d{4}|(?:19|20)\\d\\d(?![\\d/-])|[\\d.]{1,9},\\d)\\d[\\d /.-]{2,30}\\d' +
  '|\\p{Lu}-?\\d|\\p{Lu} \\d{2}|(?:Nr|No)\\.? ?\\d';
const NAME =
  '(?:Herrn?|Frau|Dr\\.|Mrs?|Ms)\\.? \\p{Lu}|(?<!\\p{L})(?!D(?:er|ie|as) |The )\\p{Lu}\\p{Ll}{1,20} \\p{Lu}\\p{Ll}';
const hasName = matches(NAME, 'u');
const STAND_IN = 0.5;

interface Traits extends Partial<Pick<FactKind, 'isFigure' | 'isContact'>> {
  orElse?: Test;
}

function kind(
  asked: RegExp,
  isIn: Test,
  names: string,
  { orElse, isFigure = true, isContact = false }: Traits = {},
): FactKind {
  return {
    asked,
    rate: (text) => (isIn(text) ? 1 : orElse?.(text) ? STAND_IN : 0),
    names: wordSet(names),
    isFigure,
    isContact,
  };
}

/** The first that fits is taken. */
const KINDS = {
  reason: kind(
    /^(?:warum|wieso|weshalb|why)\b|\bwelchem grund/,
    matches('\\b(?:weil|da|denn|wegen|aufgrund|grund|daher|deshalb|damit|because|since|due to|reason|in order)\\b'),
    'grund reason',
    { isFigure: false },
  ),
  iban: kind(
    /\biban\b|bankverbindung|welches konto|wohin.{0,40}ueberweis/,
    matches('\\b[A-Z]{2}\\d\\d ?[A-Z\\d]{4} ?\\d{4}', 'u'),
    'iban bankverbindung konto',
  ),
  phone: kind(
    /telefonn(?:umme)?r|rufnummer|handynummer|hotline|\banrufen|\brufe? .{0,40}\ban\b|phone number|\btel(?:efon)?\b(?!.{0,30}(?:kost|rechnung))/,
    matches('(?<![\\d.,])(?<!\\d )(?:\\+\\d\\d|\\(?0\\d{2,5}\\)?)[ /-]{0,3}\\d[\\d /-]{4,14}'),
    'telefonnummer telefon tel rufnummer nummer anrufen rufe hotline phone number',
    { isContact: true },
  ),
  mail: kind(
    /mail-? ?ad+ress|^(?:wie (?:ist|lautet) die )?e-?mail (?:vo[mn]|de[rs])/,
    matches('\\w@\\w'),
    'e mail email mailadresse emailadresse adresse address',
    { isContact: true },
  ),
  address: kind(
    /\badresse|anschrift|\baddress\b(?= of|\W*$)/,
    matches('\\d{5} \\p{Lu}|\\d \\p{Lu}\\p{Ll}+ (?:Street|Road)', 'u'),
    'adresse anschrift address',
    { isContact: true },
  ),
  clock: kind(
    /uhrzeit|viel uhr|what time|oeffnungszeit|sprechzeit|geoeffnet|\bhat\b.{0,50}\b(?:offen|auf)\W*$/,
    matches(CLOCK),
    'uhr uhrzeit time offen geöffnet',
  ),
  percent: kind(
    /prozent|percent|zinssatz|steuersatz|interest rate/,
    matches(PERCENT),
    'prozent prozentsatz satz percent percentage',
  ),
  date: kind(
    /(?:^|\b(?:bis|ab|seit|fuer) )wann\b|^(?:\w+ )?when (?:is|are|was|were|do|does|did|will|must|can|should|has)\b|welche[mns]? (?:jahr|tag|monat|datum)\b|(?:what|which) (?:year|date|day|month)|(?:termin|datum)\b(?!.{0,30}kost)/,
    matches(`${DATE}|${CLOCK}`),
    'jahr tag monat datum termin year date day month',
    { orElse: matches(DURATION) },
  ),
  age: kind(/wie alt\b|how old/, matches(`${DURATION}|geboren|baujahr|\\bborn|\\bage`), 'alt old', {
    orElse: matches(DATE),
  }),
  duration: kind(
    /wie lange?\b|how long|frist\b|laufzeit|dauer\b|notice period/,
    matches(`${DURATION}|\\b(?:bis|until|endet) .{0,25}(?:\\d{4}|uhr)`),
    'frist dauer period',
    { orElse: matches(`${DATE}|${CLOCK}|${MEASURE}`) },
  ),
  frequency: kind(
    /wie (?:oft|haeufig)|how often/,
    matches(
      `mal\\b|t[äa]glich|entlich|monatlich|jährlich|\\balle \\S+ ${SPAN}|every|once|twice|times|(?:dai|week|month|year)ly`,
    ),
    'oft häufig',
    { isFigure: false },
  ),
  size: kind(
    /wie (?:gross|schwer|weit|breit|schnell|tief)|how (?:big|large|heavy|far|wide|fast)/,
    matches(MEASURE),
    'groß schwer weit schnell big large heavy far fast',
    { orElse: matches(NUMBER) },
  ),
  count: kind(/wie ?viele|how many/, matches(NUMBER), 'anzahl'),
  price: kind(
    /\b(?:ge)?koste[tn]|wie teuer|preis\b|gebuehr|\bwas\b.{0,50}(?:zahl(?:e|en|t)|verdien\w{0,2}|schulde\w?)\b|\bcosts?\b|\bprice|\bfee\b/,
    matches(MONEY),
    'preis kosten kostet gekostet teuer cost price',
    { orElse: (text) => NO_CHARGE.test(text) || /\d ?%/.test(text) },
  ),
  amount: kind(
    /wie hoch|wie ?viel|how much|hoehe (?:de[rs]|von)|betrag\b|summe\b/,
    matches(`${MONEY}|${MEASURE}|${PERCENT}`),
    'betrag summe höhe',
    {
      orElse: matches(
        `(?<![\\d.])\\d{1,3}(?:[.,]\\d{3})* \\p{L}|${BARE_NUMBER}|${DURATION}|million|\\bkeine?\\b|\\bnicht\\b`,
      ),
    },
  ),
  code: kind(/num+er\b|\bnr\b|zeichen\b|\bnumber\b(?! of)|\breference\b/, matches(CODE, 'u'), 'nummer nr number'),
  person: kind(
    /^(?:\w+ )?(?:wer|wem|wen|who|whom)\b|wie heiss/,
    (text) => hasName(text) && !/ (?:GmbH|AG|KG|eG|Ltd)$/.test(text),
    'name',
    { isFigure: false },
  ),
};

export function factKindOf(question: string): FactKind | undefined {
  const folded = fold(question).trim();
  return Object.values(KINDS).find(({ asked }) => asked.test(folded));
}
