// The words by which a question shows what it wants worked out.
import type { DemandKind } from '#schema/documents/demands.ts';
import type { DocumentType } from '#schema/documents/vocabulary.ts';
import { phrasesOf, textCue, wordSet } from '../../../language/index.ts';

const PLURALS: [words: string, types: DocumentType[] | undefined][] = [
  ['rechnungen, invoices, bills', ['invoice', 'utility_bill']],
  ['kassenbons, bons, quittungen, kassenzettel, receipts', ['receipt']],
  ['mahnungen, reminders', ['reminder']],
  ['gutschriften', ['credit_note']],
  ['bescheide, notices', ['notice']],
  ['verträge, contracts', ['contract']],
  ['gehaltsabrechnungen, lohnabrechnungen, payslips', ['payslip']],
  ['kontoauszüge', ['bank_statement']],
  ['angebote, quotes', ['quote']],
  ['briefe, letters', ['letter']],
  ['dokumente, belege, unterlagen, papiere, schreiben, documents, papers', undefined],
];
const ALL_PLURALS = PLURALS.map(([words]) => words).join(', ');

export const PLURAL_CUES = PLURALS.map(([words, types]) => ({ cue: textCue({ more: words }), types }));

const PAID = '[gb]ezahlt|überwiesen|beglichen|abgebucht|eingezogen|gespendet|getilgt|abgehoben|r?ausgegangen';
const RECEIVED = 'eingegangen|angekommen|(rein|zurück)?gekommen|(zurück)?(bekommen|gekriegt|erhalten)|erstattet';

export const INTENTS = {
  count: textCue({
    de: `^wie ?viele? (${phrasesOf(ALL_PLURALS).join('|')})`,
    en: `^how many (${phrasesOf(ALL_PLURALS).join('|')})`,
  }),
  open: textCue({
    de: `offen(e[nr]?)?(?! hat), unbezahlt*, ausstehend*, überfällig*, schulde[nt]?, schuldig, fehlt, fehlen, außenstände,
         noch ~{50} (zu )?((be)?zahlen|überweisen), nicht ([gb]ezahlt|beglichen), noch von (mir|uns), steh(t|en) ~{40}noch aus,
         ^was (muss ich|müssen wir|ist) (alles |jetzt )?(zu )?((be)?zahlen|überweisen)\\W{0,}$`,
    en: "owes?, owed, unpaid, not (yet |been )?paid, outstanding, overdue, open, (left|still) to pay, still ~{30} pay, ^what( is|'s) due",
  }),
  paid: textCue({
    de: `(${PAID}|${RECEIVED})(?! (sein|werden|haben|wird)), zahlten?, überwies*, kam(en)?, ging(en)?(?!~{40}(einspruch|widerspruch|frist)),
         gegangen, gelassen, (aufs|vom) konto, zahlungen, abbuchung*`,
    en: 'paid, (did|have|has) ~{40} (pay|transfer|take|debit|withdraw|come|arrive)*, received?, debited, came in',
  }),
  spent: textCue({
    de: 'ausgegeben, *ausgaben, gekostet, kosteten?',
    en: 'spen[dt], spending, expenses, did ~{40} cost',
  }),
  total: textCue({
    de: 'insgesamt, zusammen*, summe, gesamtsumme, gesamt, gesamtkosten, alles in allem, aller?, (?<!als )bisher, komplett, umsatz, plus',
    en: 'total, altogether, in all, sum, so far, together, combined, revenue',
  }),
  /** The money comes to the household. */
  incoming: textCue({
    de: `${RECEIVED}, kam(en)?, kommt, aufs konto, krieg(e|en)?, bekommen?, schulde[nt] (man )?(mir|uns), (mir|uns) ~{40} (${PAID}),
         (ausgangs|kunden)rechnung*, eigenen? rechnung*, rechnungen an, in rechnung gestellt, umsatz, einnahmen, eingenommen, kunden?, außenstände`,
    en: 'owes? (me|us), (am i|are we) (still )?owed, received?, came in, arrive, refund, do (i|we) get, (own|outgoing) invoices, clients?, customers?, revenue, paid (me|us)',
  }),
  /** The household is the one who pays. */
  outgoing: textCue({
    de: `(habe?n?|zahlten?) (ich|wir) ~{80} (${PAID}|ausgegeben), zahlten? (ich|wir), schulden? (ich|wir), abgebucht, ging(en)?, gegangen, vom konto,
         (muss ich|müssen wir), von (mir|uns), gekostet`,
    en: '(did|do|have) (i|we) (still )?(pay|paid|owe|spen[dt]), from (my|our) account',
  }),
  difference: textCue({
    de: `um wie ?viel(?! uhr)*, teurer, billiger, günstiger, (höher|niedriger) als, (wie ?viele?|was) ~{60} (?<!nicht )(mehr|weniger),
         macht ~{30}erhöhung, unterschied, differenz, mehrkosten,
         gestiegen, gesunken, steigt, sinkt, gespart, über dem (angebot|kostenvoranschlag)`,
    en: 'how (much|many) ~{30} (more|less|fewer), difference, (gone?|went) (up|down), by how much, dearer, cheaper, saved?',
  }),
  yearly: textCue({
    de: '(aufs|im|pro|fürs|übers) (ganzen? )?jahr, jährlich*, (zwölf|12) monaten?, jahresbeitrag, alle vier',
    en: '(a|per) year, yearly, annual*, whole year',
  }),
  monthly: textCue({ de: '(im|pro|jeden) monat, monatlich*, monats*, mtl', en: '(a|per|each) month, monthly' }),
  /** The value that holds now or from now on. */
  current: textCue({
    de: 'neue?[nmrs]?, künftig*, zukünftig*, jetzt, nun, aktuell*, inzwischen, nächste[nmrs]?, ab \\S*, zuletzt, zurzeit, nach der',
    en: 'new, now, current*, next, from',
  }),
  /** Of those, only the one that holds today. */
  present: textCue({ de: 'aktuell*, zurzeit, derzeit*, momentan*, gerade', en: 'current*, at the moment' }),
  /** It asks for something of several sums that is not their total. */
  statistic: textCue({
    de: '(höchst|niedrigst|teuerst|billigst|günstigst|größt|kleinst)e*, *durchschnitt*, im schnitt, wie oft, (mehr|weniger) ~{60}als, ohne, außer',
    en: 'highest, lowest, largest, smallest, cheapest, average, how often, (more|less) ~{60}than, without, except',
  }),
  former: textCue({
    de: 'alte?[nmrs]?, bisherig*, früher, (?<!tage )vorher, damals, vorjahr*, ursprünglich*',
    en: 'old, previous*, used to',
  }),
  net: textCue({ de: 'netto*, ausgezahlt, nach abzügen', en: 'net' }),
  gross: textCue({ de: 'brutto*', en: 'gross' }),
  lastDay: textCue({
    de: 'bis wann, bis zu welchem (tag|datum|termin), spätestens, (?!befrist|nachfrist)*frist*, letzte[nr]? *tag, wie lange? (kann|können|geht|habe?|haben|ist noch)',
    en: 'deadlines?, (last|latest) (day|date), (by|until) (when|what)',
  }),
  agenda: textCue({
    de: 'fristen, termine, fällig*, steht ~{40} an, stehen ~{40} an, erledigen, nächste frist',
    en: 'deadlines, appointments, due, coming up',
  }),
  yesOrNo: textCue({
    de: '^(ist|sind|hat|habe?n?|darf|dürfen|kann|können|muss|müssen|gibt|wird|wurde|zahlt)',
    en: '^(is|are|has|have|may|can|must|do|does|did)',
  }),
  balance: textCue({
    de: 'kontostand, saldo, auf (dem|meinem|unserem) *(konto|tagesgeld|bausparer|sparbuch), (stand|lag|liegt) ~{40} auf',
    en: 'balance, in (my|our|the) ~{20}account',
  }),
  /** It speaks of a bill, and so hardly of a running cost. */
  bill: textCue({ de: '*rechnung', en: 'invoice, bill' }),
  past: textCue({ de: 'war(en)?, hatten?, lief, wurden?', en: '(what|much|when) was, were, did' }),
  /** It asks what is left of something once another thing is taken off. */
  rest: textCue({ de: 'übrig, gefehlt, noch frei, bleibt, blieb, sitzen, hängen', en: 'left, remain*' }),
  /** It asks what would be. */
  supposing: textCue({ de: 'wenn, falls, hätten?, müssten?, würden?, wären?, ohne', en: 'if, would, without' }),
  /** It is the household's own that is asked for, and not a sender's. */
  ownAccount: textCue({
    de: '(meine|unsere) (eigene )?(iban|kontonummer|bankverbindung)',
    en: '(my|our) (own )?(iban|account number)',
  }),
};
export type Intent = keyof typeof INTENTS;

/** The first that fits is taken. */
export const DEMAND_CUES: [DemandKind, RegExp][] = [
  [
    'objection',
    textCue({
      de: '*einspruch*, *widerspr*, beanstanden, gegen ~ vorgehen, wehren, anfechten, einw[äe]nd*, klage*',
      en: 'object*, appeal*, contest, dispute, challenge',
    }),
  ],
  [
    'cancellation',
    textCue({
      de: '*kündig*, widerruf*, rauskomm*, aussteigen, stornier*, absagen, wieder raus',
      en: 'cancel*, notice, terminat*, withdraw*',
    }),
  ],
  ['discount', textCue({ de: '*skonto*', en: 'discount' })],
  ['warranty', textCue({ de: '*garantie*, gewäh?rleistung*', en: 'warranty, guarantee' })],
  ['debit', textCue({ de: 'abgebucht, abbuch*, eingezogen, bucht', en: 'debit*' })],
  [
    'payment',
    textCue({ de: 'fällig*, *zahlen, [gb]ezahlt, überw[ei]*, *zahlung*, geld, rate', en: 'due, pay*, paid' }),
  ],
  [
    'reply',
    textCue({
      de: `antwort*, zustimm*, zusag*, *melde[nt], bestätig*, *schick*, einreich*, abgeb*, bescheid geben, unterlagen, zurück, braucht, haben\\W{0,}$`,
      en: 'reply, answer, send, submit, confirm, need',
    }),
  ],
  ['appointment', textCue({ de: '*termin*, kommt, (muss|müssen) ~{30} zu[mr]', en: 'appointment, come' })],
];

/** Words that say what is wanted and name no subject, always or in a question with that intent. */
export const FRAMING: Partial<Record<Intent | 'always', ReadonlySet<string>>> = {
  always: wordSet(`
    insgesamt, zusammen, zusammengerechnet, gerechnet, ganze, ganzen, ganzes, aufs, übers, nächste, nächsten, nächstes,
    nächster, jahr, year, next, altogether, together, combined, tag, datum, day, date, betrag, amount, typ, regelt, besagt`),
  count: wordSet(`archiv, archive, abgelegt, gespeichert, hochgeladen, ${ALL_PLURALS}`),
  open: wordSet(`
    offen, offene, offenen, offener, unbezahlt, unbezahlte, unbezahlten, ausstehend, ausstehende, ausstehenden, überfällig,
    überfällige, überfälligen, schulde, schulden, schuldet, schuldig, fehlt, fehlen, außenstände, posten, beträge, zahlungen,
    überweisen, bezahlt, fällig, summe, rechnung, ausgangsrechnung, ausgangsrechnungen, kundenrechnung, kundenrechnungen,
    eigene, eigenen, kunde, kunden, owe, owes, owed, unpaid, outstanding, overdue, open, due, payments, own, outgoing,
    clients, customers, total, ${ALL_PLURALS}`),
  paid: wordSet(`
    gezahlt, bezahlt, überwiesen, beglichen, abgebucht, eingezogen, rausgegangen, gegangen, eingegangen, angekommen,
    reingekommen, konto, zahlungen, ende, firma, paid, transfer, received, receive, debited, account, payments`),
  spent: wordSet('ausgegeben, ausgaben, firma, spend, spent, spending, expenses'),
  total: wordSet(`
    summe, gesamtsumme, gesamt, gesamtkosten, gesamtbetrag, umsatz, einnahmen, eingenommen, ausgangsrechnungen,
    kundenrechnungen, eigenen, total, sum, revenue, own, outgoing, ${ALL_PLURALS}`),
  difference: wordSet(`
    höher, niedriger, gespart, teurer, billiger, günstiger, weniger, unterschied, differenz, mehrkosten, gestiegen, gesunken, steigt, sinkt, erhöht,
    gegenüber, davor, vorjahr, more, less, fewer, difference`),
  current: wordSet('neu, neue, neuen, neuer, neues, künftig, künftige, künftigen, zukünftig, new'),
  former: wordSet('vorher, früher, ursprünglich'),
  monthly: wordSet('monat, monatlich, monatliche, monatlicher, month, monthly'),
  rest: wordSet('übrig'),
  lastDay: wordSet('letzter, deadline'),
  agenda: wordSet('fristen, termine, erledigen, demnächst, bald, deadlines, appointments, soon'),
};
