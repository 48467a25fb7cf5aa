// The kinds of fact that a question can ask for.
import { fold, textCue, wordSet } from '../../../language/index.ts';
import * as shapes from './fact-shapes.ts';

interface FactCues {
  /** Sees the folded question. */
  asked: RegExp;
  shapes: RegExp[];
  /** What may stand in for such a fact, as a period does for a date. */
  orElse?: RegExp[];
  /** Words of the question that such a fact answers to, even if the paper does not repeat them. */
  names: ReadonlySet<string>;
  /** `wording`: a text may hold it in any shape. `contact`: it stands in a letterhead as well as anywhere. */
  nature?: 'wording' | 'contact';
}

/** The first that fits is taken. */
const KINDS = {
  reason: {
    asked: textCue({ de: '^(warum|wieso|weshalb), welchem grund*', en: '^why' }),
    shapes: [shapes.REASON],
    names: wordSet('grund, reason'),
    nature: 'wording',
  },
  iban: {
    asked: textCue({ de: 'iban, *bankverbindung*, kontonummer, *welches konto*, *wohin~{40}überweis*' }),
    shapes: [shapes.IBAN],
    names: wordSet('iban, bankverbindung, konto'),
  },
  phone: {
    asked: textCue({
      de: `*telefonn(umme)?r*, *hotline*, anrufen*, rufe?[ ]~{40} an, tel(efon)?(?!~{30}(kost|rechnung)),
           *(ruf|handy|phone |notfall)num*`,
    }),
    shapes: [shapes.PHONE],
    names: wordSet('telefonnummer, telefon, tel, rufnummer, nummer, anrufen, rufe, ruf, hotline, phone, number'),
    nature: 'contact',
  },
  mail: {
    asked: textCue({ de: '^(wie (ist|lautet) die )?e-?mail (vo[mn]|de[rs])*, *mail-? ?ad+ress*' }),
    shapes: [shapes.MAIL],
    names: wordSet('e, mail, email, mailadresse, emailadresse, adresse, address'),
    nature: 'contact',
  },
  address: {
    asked: textCue({ de: 'adresse*, *anschrift*', en: 'address(?= of|\\W{0,}$)' }),
    shapes: [shapes.ADDRESS],
    names: wordSet('adresse, anschrift, address'),
    nature: 'contact',
  },
  clock: {
    asked: textCue({
      de: '*uhrzeit*, *viel uhr*, *öffnungszeit*, *sprechzeit*, *geöffnet*, hat ~{50} (offen|auf)\\W{0,}$',
      en: '*what time*',
    }),
    shapes: [shapes.CLOCK],
    names: wordSet('uhr, uhrzeit, time, offen, geöffnet'),
  },
  percent: {
    asked: textCue({
      de: '*zinssatz*, *steuersatz*, *prozent*, (effektiv|soll|welche[nr] )zins, zusatzbeitrag, zinsen gibt*, dispozins*',
      en: '*interest rate*, *percent*',
    }),
    shapes: [shapes.SHARE],
    names: wordSet('prozent, prozentsatz, satz, percent, percentage'),
  },
  date: {
    asked: textCue({
      de: '(?<!wie ?viel~{80})wann, *welche[mns]? (jahr|tag|monat|datum), *(termin|datum)(?!~{30}kost), letzte[nr]? *tag',
      en: '^(\\w+ )?when (is|are|was|were|do|does|did|will|must|can|should|has), *(what|which) (year|date|day|month)*, deadline, last day',
    }),
    shapes: [shapes.DATE, shapes.CLOCK],
    orElse: [shapes.DURATION],
    names: wordSet('jahr, tag, monat, datum, termin, year, date, day, month'),
  },
  age: {
    asked: textCue({ de: '*wie alt', en: '*how old*' }),
    shapes: [shapes.DURATION, shapes.BIRTH],
    orElse: [shapes.DATE],
    names: wordSet('alt, old'),
  },
  duration: {
    asked: textCue({ de: '*wie lange?, *frist, *laufzeit*, *dauer', en: '*how long*, *notice period*' }),
    shapes: [shapes.DURATION, shapes.END_OF_PERIOD],
    orElse: [shapes.DATE, shapes.CLOCK, shapes.MEASURE],
    names: wordSet('frist, dauer, period'),
  },
  frequency: {
    asked: textCue({ de: '*wie (oft|häufig)*', en: '*how often*' }),
    shapes: [shapes.FREQUENCY],
    names: wordSet('oft, häufig'),
    nature: 'wording',
  },
  size: {
    asked: textCue({
      de: '*wie (groß|schwer|weit|breit|schnell|tief)*, *verbrauch*(?!~{40}kost), zähler ?stand*, kilometerstand, wie ?viel (mehr |weniger )?(strom|gas|wasser|öl)(?!~{40}(zahl|kost)), wie ?viele? (kwh|qm|km|liter|kubik*|quadratm*|kilo*)',
      en: '*how (big|large|heavy|far|wide|fast)*, how much (electricity|power|gas|water)',
    }),
    shapes: [shapes.MEASURE],
    orElse: [shapes.NUMBER],
    names: wordSet('groß, schwer, weit, breit, tief, schnell, big, large, heavy, far, wide, fast'),
  },
  count: {
    asked: textCue({ de: '*wie ?viele*, wie ?viel *urlaub*', en: '*how many*' }),
    shapes: [shapes.NUMBER],
    names: wordSet('anzahl'),
  },
  price: {
    asked: textCue({
      de: `*koste[tn]*, *wie teuer*, *preis, *gebühr*, wie ?viel (euro|geld),
           was ~{60}(zahl(e|en|t)?|verdien\\w{0,2}|schulde\\w?|überw(eise|eisen|iesen)|abgebucht|ausgegeben|krieg\\w{0,2}|bek(omm|äm)\\w{0,2}),
           was (wollten?|will|wollen|blieb|bleibt|macht|bucht|nimmt|verlangt\\w?|berechne\\w{1,3}), was ~{80} (berechnet|genommen|gelassen|drauf)`,
      en: 'costs?, price*, fee, what ~{40} (pay|charge|owe|earn|pension|rent|limit)',
    }),
    shapes: [shapes.MONEY],
    orElse: [shapes.NO_CHARGE, shapes.RATE],
    names: wordSet('preis, kosten, kostet, gekostet, teuer, cost, price'),
  },
  amount: {
    asked: textCue({
      de: '*wie hoch*, *wie ?viel*, *höhe (de[rs]|von)*, *betrag, *summe, was ~{50} (netto|brutto|monatlich|im monat)',
      en: '*how much*',
    }),
    shapes: [shapes.MONEY, shapes.MEASURE, shapes.SHARE],
    orElse: [shapes.QUANTITY, shapes.DURATION, shapes.NONE],
    names: wordSet('betrag, summe, höhe'),
  },
  code: {
    asked: textCue({ de: '*num+er, *zeichen, *nr, id, verwendungszweck', en: 'number(?! of), reference' }),
    shapes: [shapes.CODE],
    names: wordSet('nummer, nr, number'),
  },
  person: {
    asked: textCue({ de: '^(\\w+ )?(wer|wem|wen), *wie heiß*', en: '^(\\w+ )?(who|whom)' }),
    shapes: [shapes.PERSON],
    names: wordSet('name'),
    nature: 'wording',
  },
} satisfies Record<string, FactCues>;

export interface FactKind extends FactCues {
  name: keyof typeof KINDS;
}

export const factKind = (name: FactKind['name']): FactKind => ({ name, ...KINDS[name] });

/** Nouns that ask for a sum by themselves, where no question word says what is wanted. */
const SUM_NOUN = textCue({
  de: `*kaution, *beteiligung, *behalt, *abschlag, *miete, *beitrag, *zahlung(en)?, *anteil, *geld, *gehalt, *lohn, *rente,
       *steuern?, *gewinn, *guthaben, *kontostand, *schuld, *rate, netto, brutto`,
  en: 'deposit, deductible, rent, premium, salary, balance',
});
const OTHER_QUESTION = textCue({
  de: 'w(as|er|o|ie|elche[nmrs]?|ofür), darf, dürfen, kann, muss, ist',
  en: 'wh(ere|ich), may, can',
});

export function factKindOf(question: string): FactKind | undefined {
  const folded = fold(question).trim();
  return (
    (Object.keys(KINDS) as FactKind['name'][]).map(factKind).find(({ asked }) => asked.test(folded)) ??
    (SUM_NOUN.test(folded) && !OTHER_QUESTION.test(folded) ? factKind('amount') : undefined)
  );
}

/** 1 for a text with such a fact, a half for one with a stand-in, or 0. */
export function rateFact(kind: FactKind, text: string): number {
  const isIn = (shape: RegExp) => shape.test(text);
  if (kind.shapes.some(isIn)) return 1;
  return kind.orElse?.some(isIn) ? 0.5 : 0;
}
