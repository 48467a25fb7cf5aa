// What a paper wants, allows or announces, in the sentence that its own page shows.
import type { ShownDemand } from '#schema/documents/demands.ts';
import { showDate } from '#schema/documents/show-value.ts';
import { toCents } from '../../../language/index.ts';
import { evidenceIn } from '../../../understanding/structure/index.ts';
import type { Place } from '../papers/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf, strengthsIn } from '../papers/terms.ts';
import { plainText, quoted } from '../plain-text.ts';
import { asksForDay, asksForMoney, type Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftStatement } from '../types.ts';
import type { Finding, Material } from './finding.ts';

const LONGEST_STEPS = 330;

/** People's words for each kind, so that a question finds it in those too. */
const NAMES: Partial<Record<ShownDemand['kind'], string>> = {
  objection: 'Einspruch Widerspruch Einwendung Frist einlegen beanstanden anfechten',
  cancellation: 'Kündigung kündigen Frist Laufzeit Ende',
  payment: 'fällig zahlen überweisen Zahlung',
  discount: 'Skonto zahlen',
  warranty: 'Garantie Gewährleistung',
  reply: 'Antwort Frist',
  appointment: 'Termin',
  debit: 'Abbuchung fällig zahlen',
  refund: 'Erstattung Guthaben',
  receivable: 'fällig zahlen',
};

/** The last, the first, the second and the third of several. */
const ORDER = [/letzte rate|rest|last inst/i, /erste|anzahlung|first/i, /zweite|second/i, /dritte|third/i];
const WITHDRAWAL = /widerruf|withdraw/i;
const SPECIAL_RIGHT = /sonder|außerordentlich|special|extraordinar/i;

export const citeDemand = (documentId: string, { evidence }: Pick<ShownDemand, 'evidence'>): Citation => {
  const place = evidence.find(({ text }) => text);
  return place ? { documentId, ...place } : { documentId, fields: [] };
};

function placesOf({ places }: Paper, { evidence }: ShownDemand): Place[] {
  return places.filter(({ passage }) => {
    const own = evidence.filter(({ page }) => page === passage.page.number);
    const { start, end } = own.length > 0 ? evidenceIn(passage) : { start: 0, end: 0 };
    return own.some((one) => one.start < end && start < one.end);
  });
}

function sayDemand({ document }: Paper, demand: ShownDemand, query: Query): DraftStatement[] {
  const { language, today } = query;
  const texts = TEXTS[language];
  const { date, steps, outcome } = demand;
  const sources = [citeDemand(document.id, demand)];
  const summary = `${quoted(document.title, language)}: ${plainText(demand.summary).replace(/\.?$/, '.')}`;
  if (!date || !asksForDay(query)) return [{ text: summary, sources }];
  const isDeadline = document.deadlines.some(({ key }) => key === demand.key);
  const counted = plainText(steps.join(' '));
  const notes = [
    outcome && !summary.includes(showDate(date, language)) && texts.wasDue(showDate(date, language)),
    isDeadline && !outcome && date < today && texts.hasPassed,
    steps.length > 1 && (counted.length <= LONGEST_STEPS ? counted : plainText(steps.at(-1) ?? '')),
  ];
  return [{ text: summary, sources }, ...notes.flatMap((text) => (text ? [{ text, sources }] : []))];
}

function findingOf(paper: Paper, demand: ShownDemand, { query, terms }: Material): Finding[] {
  const { kind, date, money, outcome, title } = demand;
  const cents = money?.amount ? Math.abs(toCents(money.amount)) : undefined;
  const isForMoney = asksForMoney(query);
  if (isForMoney ? cents === undefined : !date) return [];
  const places = placesOf(paper, demand);
  const sameKind = paper.document.demands.filter((other) => other.kind === kind && other.title === title);
  const nextOfKind = sameKind.find((other) => (other.date ?? '') >= query.today) ?? sameKind.at(-1);
  const { type, balance } = paper.document.fields;
  const ofKind = paper.document.demands.filter((other) => other.kind === kind);
  const isBackPayment =
    kind === 'payment' && demand === ofKind[0] && (balance?.value === 'owed' || type?.value === 'notice');
  const nth = ORDER.findIndex((cue) => cue.test(query.text));
  const isNth = nth < 0 || ofKind.length < 2 ? 0 : demand === ofKind.at(nth - 1) ? 1 : -1;
  const role = query.demand === undefined ? 'unasked' : query.demand === kind ? 'asked' : 'other';
  return [
    {
      kind: 'demand',
      asks: isForMoney ? 'fact' : 'deadline',
      papers: [paper],
      own: anyOf(terms, [
        strengthsIn(`${title} ${NAMES[kind] ?? ''} ${isBackPayment ? 'Nachzahlung' : ''}`, terms),
        ...places.map(({ strengths }) => strengths),
      ]),
      near: anyOf(
        terms,
        places.flatMap(({ heading, previous }) => [heading?.strengths ?? [], previous?.strengths ?? []]),
      ),
      fact: 1,
      value: isForMoney ? String(cents) : (date ?? ''),
      money: cents === undefined ? undefined : { cents, currency: money?.currency ?? undefined },
      isUnsure: isForMoney ? money?.is_unsure : demand.is_unsure || demand.is_possible,
      features: isForMoney
        ? { [`sum of ${kind}`]: true, sumRepeats: demand.repeats !== null, sumIsOver: outcome !== null, isNth }
        : {
            [role]: true,
            [`${role} ${kind}`]: true,
            isAhead: (date ?? '') >= query.today,
            isNextOfKind: demand === nextOfKind,
            isNth,
            isCounted: demand.steps.length > 1,
            isPossible: demand.is_possible,
            isOver: outcome !== null,
            isOtherRight: kind === 'cancellation' && WITHDRAWAL.test(title) !== WITHDRAWAL.test(query.text),
            isSpecialRight: SPECIAL_RIGHT.test(title) !== SPECIAL_RIGHT.test(query.text),
          },
      say: () => sayDemand(paper, demand, query),
    },
  ];
}

export function demandFindings(material: Material): Finding[] {
  const { query, papers } = material;
  const isForTime = query.figure === 'time' || (!query.fact && query.demand !== undefined);
  if (!isForTime && !asksForMoney(query)) return [];
  return papers.flatMap((paper) => paper.document.demands.flatMap((demand) => findingOf(paper, demand, material)));
}
