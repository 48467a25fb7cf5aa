// The words by which a sentence, row or cell of a paper shows what it is.
import { textCue } from '../../../language/index.ts';

export const FORMER = textCue({
  de: 'bisher*, alte?[rs]?, vorjahr*, vorher*, zuletzt, derzeit*, zurzeit, vorperiode, statt, anstelle, aktuell*',
  en: 'previous*, old, former*, currently, instead of',
});

export const CURRENT = textCue({
  de: 'neue?[nmrs]?, künftig*, zukünftig*, ab (dem )?(\\d|januar|februar|märz|april)*, nunmehr, jetzt, (steigt|erhöht|sinkt)',
  en: 'new, from \\d*, now',
});

export const MARKS = {
  total: textCue({
    de: '*gesamt*, summe(?! netto)*, end(betrag|summe|preis), (rechnungs|zahl|auszahlungs)betrag, zu zahlen*, jahresbeitrag',
    en: 'total, amount (due|paid)',
  }),
  balance: textCue({
    de: 'nachzahlung*, guthaben, rest(betrag|zahlung), verbleib*, noch zu, erstatt*, offen*',
    en: 'balance, refund, remaining',
  }),
  former: FORMER,
  current: CURRENT,
  net: textCue({ de: '*netto*, auszahlung*, zahlbetrag, überweisung', en: 'net, subtotal' }),
  gross: textCue({ de: '*brutto*', en: 'gross' }),
  tax: textCue({ de: 'mwst, ust, (umsatz|mehrwert|versicherungs?)steuer', en: 'vat' }),
  monthly: textCue({ de: '*monatlich*, mtl, (im|pro|je) monat, monats*', en: 'monthly, (a|per) month' }),
  yearly: textCue({
    de: '*jährlich*, (im|pro|je) jahr, jahres(beitrag|prämie|betrag|preis|gebühr)',
    en: 'annual*, yearly, (a|per) year',
  }),
  lastDay: textCue({ de: 'bis, spätestens, fällig*, *frist*, endet', en: 'by, until, due' }),
  condition: textCue({ de: 'wenn, falls, sofern, sollten?, andernfalls, bei (verzug|verlust)', en: 'if, unless' }),
  /** It sends the reader elsewhere for the fact. */
  pointer: textCue({
    de: 'siehe, finden sie, entnehmen sie, preis(liste|verzeichnis|blatt)*, gesondert*, ergibt sich aus, richte[nt] sich',
    en: 'see, price list, refer to',
  }),
  imprint: textCue({
    de: 'hr[ab], geschäftsführ*, vorstand, ust-?id*, bic, registergericht, sitz, gläubiger-id, seite \\d*, blatt \\d*',
    en: 'registered, page \\d*',
  }),
  greeting: textCue(
    {
      de: 'sehr geehrte*, liebe[rs]?[ ], guten tag*, hallo*, (mit )?(freundliche|herzliche|viele|beste)n? grüße*',
      en: 'dear[ ], yours[ ], kind regards*',
    },
    { before: '^', after: '.{0,50}$', exactUmlauts: true },
  ),
};

/** An account that the paper calls the reader's. */
export const READERS_ACCOUNT = textCue({ de: 'ihre?[mns]? (giro)?(konto|iban|bankverbindung)*', en: 'your account' });

export const REFERS_BACK = textCue(
  {
    de: 'er, es, dies(e[rs]?)?, da(bei|für|her|mit|nach|nn|zu|von), deshalb, stattdessen, andernfalls, sonst',
    en: 'he, she, it, they, this, these, those, his, her, their, however, instead, otherwise',
  },
  { before: '^', after: '\\b' },
);

export const RETURNED_DEBIT = textCue({
  de: 'rücklast*, *retoure*, rückgabe, rückbuchung, storno*',
  en: 'returned, reversal',
});
