// What a contract costs now, with the change that is coming or has been, and the next way out of it.
import { showAmount, showDate } from '#schema/documents/show-value.ts';
import { COST_INTERVALS } from '#schema/documents/vocabulary.ts';
import { toCents } from '../../../language/index.ts';
import { type ContractHistory, priceOn } from '../../../money/index.ts';
import type { Paper } from '../papers/read-papers.ts';
import { strengthsIn } from '../papers/terms.ts';
import { quoted, showCents } from '../plain-text.ts';
import { asksForMoney, type Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftStatement } from '../types.ts';
import type { Finding, Material } from './finding.ts';
import type { Money } from './load-money.ts';

type Price = ContractHistory['prices'][number];

const citePrice = ({ cost: { document_id: documentId, evidence } }: Price): Citation =>
  evidence ? { documentId, ...evidence } : { documentId, fields: ['running_cost'] };

function showPrice({ cost: { amount, currency, interval } }: Price, { language }: Query): string {
  const sum = showAmount(amount, language, currency ?? undefined);
  return interval ? `${sum} ${COST_INTERVALS[interval][language]}` : sum;
}

function costFindings({ contract, prices }: ContractHistory, papers: Paper[], { query, terms }: Material): Finding[] {
  const { language, intents, ranges, today } = query;
  const texts = TEXTS[language].contract;
  const latest = prices.at(-1);
  const asked = ranges.at(-1)?.to ?? (intents.has('current') && !intents.has('present') ? '9999' : today);
  const price = priceOn(prices, query.period?.isRelative ? '9999' : asked) ?? prices[0];
  if (!latest || !price) return [];
  const before = prices.findLast(
    ({ cost }) => cost.amount !== latest.cost.amount && cost.interval === latest.cost.interval,
  );
  const title = quoted(contract.title, language);
  const history = (): DraftStatement[] =>
    before
      ? [
          {
            text: texts.changed(title, showPrice(latest, query), showDate(latest.from, language), latest.from > today),
            sources: [citePrice(latest)],
          },
          { text: texts.before(showPrice(before, query), latest.from > today), sources: [citePrice(before)] },
        ]
      : [{ text: texts.costs(title, showPrice(latest, query)), sources: [citePrice(latest)] }];
  const isListed = price.cost.amount === latest.cost.amount || price.cost.amount === before?.cost.amount;
  const [cents, currency] = [toCents(price.cost.amount), price.cost.currency ?? undefined];
  const common = {
    papers,
    own: strengthsIn(`${price.cost.evidence?.text ?? ''}`, terms),
    fact: 1,
    isUnsure: price.cost.is_unsure,
  };
  const cost: Finding = {
    ...common,
    kind: 'contract',
    asks: 'fact',
    value: String(cents),
    money: { cents, currency },
    features: { hasChanged: before !== undefined, [`by ${price.cost.interval}`]: true },
    say: () =>
      isListed ? history() : [{ text: texts.costs(title, showPrice(price, query)), sources: [citePrice(price)] }],
  };
  if (!before || !intents.has('difference')) return [cost];
  const change = toCents(latest.cost.amount) - toCents(before.cost.amount);
  const yearly = latest.cost.yearly && before.cost.yearly && toCents(latest.cost.yearly) - toCents(before.cost.yearly);
  const [shown, inYear] = [change, yearly || change].map((one) => showCents(Math.abs(one), currency, language));
  const text = TEXTS[language].difference(shown ?? '', change > 0, inYear === shown ? undefined : inYear);
  const say = (): DraftStatement[] => [{ text, sources: [latest, before].map(citePrice) }, ...history()];
  return [
    cost,
    {
      ...common,
      kind: 'difference',
      asks: 'difference',
      value: `by ${Math.abs(change)}`,
      features: { ofContract: true },
      say,
    },
  ];
}

function exitFindings(
  { contract: { exit, title } }: ContractHistory,
  papers: Paper[],
  { query, terms }: Material,
): Finding[] {
  if (!exit) return [];
  const { language } = query;
  const [day, end] = [exit.notice_by, exit.ends_on].map((one) => (one ? showDate(one, language) : undefined));
  const documentId = exit.document_id;
  const text = TEXTS[language].contract.exit(quoted(title, language), day ?? '', end, exit.is_any_time, exit.is_unsure);
  return [
    {
      kind: 'contract',
      asks: 'deadline',
      papers,
      own: strengthsIn(`Kündigung kündigen Frist Laufzeit Ende ${exit.evidence?.text ?? ''}`, terms),
      fact: 1,
      value: exit.notice_by,
      isUnsure: exit.is_unsure,
      features: { exit: true, isAnyTime: exit.is_any_time, isWithdrawal: /widerruf|withdraw/i.test(query.text) },
      say: () => [{ text, sources: [exit.evidence ? { documentId, ...exit.evidence } : { documentId, fields: [] }] }],
    },
  ];
}

export function contractFindings(material: Material, { contracts }: Money): Finding[] {
  return contracts.flatMap((history) => {
    const papers = material.papers.filter(({ document }) => history.papers.some(({ id }) => id === document.id));
    if (papers.length === 0) return [];
    return (asksForMoney(material.query) ? costFindings : exitFindings)(history, papers, material);
  });
}
