// What a monthly or quarterly sum comes to in a year, and the payments that one paper sets for a period.
import { toCents } from '../../../language/index.ts';
import { MARKS } from '../cues/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { strengthsIn } from '../papers/terms.ts';
import { plainText, quoted, showCents } from '../plain-text.ts';
import { isWithin } from '../question/periods.ts';
import type { Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import { citeDemand } from './demands.ts';
import type { Finding, Material } from './finding.ts';

const QUARTERLY = /viertelj|quartal|quarter/i;

function multiplied(finding: Finding, { language }: Query): Finding[] {
  const { money, kind, features } = finding;
  if (!money || kind === 'field') return [];
  const stated = finding.say();
  const text = stated.map((one) => one.text).join(' ');
  const times = QUARTERLY.test(text) ? 4 : MARKS.monthly.test(text) ? 12 : undefined;
  if (!times) return [];
  const [each = '', total = ''] = [money.cents, times * money.cents].map((cents) =>
    showCents(cents, money.currency, language),
  );
  const result = { text: TEXTS[language].yearly(times, each, total), sources: stated[0]?.sources ?? [] };
  const { isFormer, isCurrent, yearly, isDemanded } = features;
  return [
    {
      ...finding,
      kind: 'yearly',
      value: String(times * money.cents),
      money: { ...money, cents: times * money.cents },
      features: { [`of ${kind}`]: true, total: features.total, isFormer, isCurrent, yearly, isDemanded },
      say: () => [result, ...stated],
    },
  ];
}

/** Prepayments and instalments: the sum that a paper asks for several times. */
function scheduled(paper: Paper, { query, terms }: Material): Finding[] {
  const { language, ranges } = query;
  const { id, title, demands } = paper.document;
  const due = demands.filter(
    ({ kind, date, money }) =>
      (kind === 'payment' || kind === 'debit') && money?.amount && isWithin(date ?? '', ranges),
  );
  const last = due.at(-1)?.money;
  const alike = due.filter(({ money }) => money?.amount === last?.amount);
  if (!last?.amount || alike.length < 2) return [];
  const money = { cents: alike.length * toCents(last.amount), currency: last.currency ?? undefined };
  const result = TEXTS[language].scheduled(alike.length, showCents(money.cents, money.currency, language));
  const words = alike.flatMap(({ title: name, evidence }) => [name, ...evidence.map(({ text }) => text)]).join('\n');
  return [
    {
      kind: 'yearly',
      asks: 'billed',
      papers: [paper],
      period: ranges,
      own: strengthsIn(`${words} Vorauszahlung Abschlag Rate`, terms),
      fact: 1,
      value: String(money.cents),
      money,
      isUnsure: alike.some((demand) => demand.money?.is_unsure),
      features: { isScheduled: true },
      say: () => [
        { text: `${quoted(title, language)}: ${result}`, sources: [] },
        ...alike.map((demand) => ({
          text: plainText(demand.summary),
          sources: [citeDemand(id, demand)],
          layout: 'item' as const,
        })),
      ],
    },
  ];
}

/** Takes the findings that state a sum. */
export function yearlyFindings(findings: readonly Finding[], material: Material): Finding[] {
  const { query, papers } = material;
  const { intents, ranges } = query;
  const isForYear =
    intents.has('yearly') || (intents.has('total') && (ranges[0]?.from ?? '') >= query.today.slice(0, 4));
  if (!isForYear || intents.has('difference') || intents.has('paid')) return [];
  return [
    ...findings.flatMap((finding) => multiplied(finding, query)),
    ...papers.flatMap((paper) => scheduled(paper, material)),
  ];
}
