// By how much a price or a consumption has changed: within one paper, or from one paper to a later one.
import { groupBy } from '#schema/language/group-by.ts';
import { allMatches, findWords, toCents } from '../../../language/index.ts';
import { isSameParty } from '../../../understanding/fields/index.ts';
import { MARKS } from '../cues/places.ts';
import type { Place } from '../papers/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf } from '../papers/terms.ts';
import { quoted, showCents } from '../plain-text.ts';
import { asksForMoney, type Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftStatement } from '../types.ts';
import type { Features, Finding, Material } from './finding.ts';
import { citePlace } from './show-place.ts';
import { amountsIn, labelled, type Value } from './values.ts';

/** A figure in hundredths of its unit. */
interface Figure {
  paper: Paper;
  place?: Place;
  value?: Value;
  hundredths: number;
  /** A currency, or a measure such as kWh. */
  unit: string;
}

const MEASURE = /(?<![\d.,])(\d{1,3}(?:\.\d{3}){0,2}|\d{4,7})(?:,(\d\d?))? ?(kWh|m³|Liter|km)(?![\p{L}/])/gu;
/** Two figures further apart are hardly the same thing at two times. */
const WIDEST_RATIO = 1.7;
const MOST_FIGURES = 60;
const MEASURES = /^(?:kWh|m³|Liter|km)$/;

function figuresIn(paper: Paper, query: Query): Figure[] {
  const currency = paper.document.fields.currency?.value ?? 'EUR';
  const isForMoney =
    asksForMoney(query) && !/strom|gas|wasser|kwh/i.test(/(?:mehr|weniger) \S{1,6} /.exec(query.text)?.[0] ?? '');
  const figures = paper.places.flatMap((place) => {
    const measures = allMatches(place.passage.text, MEASURE).map(
      ({ 0: text, 1: whole = '', 2: decimals = '', 3: unit, index }) => {
        const cents = Number(whole.replaceAll('.', '')) * 100 + Number(decimals.padEnd(2, '0'));
        return { start: index, end: index + text.length, key: String(cents), cents, currency: unit };
      },
    );
    return labelled(place, isForMoney ? amountsIn(place) : measures).map((value): Figure => ({
      paper,
      place,
      value,
      hundredths: value.cents ?? 0,
      unit: value.currency ?? currency,
    }));
  });
  return figures.slice(0, MOST_FIGURES);
}

const totalOf = (paper: Paper): Figure[] => {
  const { amount, currency } = paper.document.fields;
  return amount ? [{ paper, hundredths: toCents(amount.value), unit: currency?.value ?? 'EUR' }] : [];
};

const dateOf = (figure?: Figure): string => figure?.paper.document.fields.date?.value ?? '';
const labelOf = ({ place, value }: Figure): string =>
  place?.passage.text.slice(value?.label.start, value?.label.end) ?? '';
const yearOf = (figure: Figure): number => Number(/\b20\d\d\b(?!.{0,60}\b20\d\d\b)/.exec(labelOf(figure))?.[0]);
/** The words that open its row or sentence. */
const nameOf = ({ place }: Figure): string =>
  findWords(place?.passage.text.slice(0, 40) ?? '').find(({ key }) => key.length > 4)?.key ?? '';

function show({ unit }: Figure, hundredths: number, { language }: Query): string {
  return MEASURES.test(unit)
    ? `${(hundredths / 100).toLocaleString(language)} ${unit}`
    : showCents(hundredths, unit, language);
}

const cite = ({ paper, place, value }: Figure): Citation =>
  place ? citePlace(paper, place, value) : { documentId: paper.document.id, fields: ['amount'] };

function sayChange(before: Figure, after: Figure, query: Query): DraftStatement[] {
  const { language, intents } = query;
  const texts = TEXTS[language];
  const change = after.hundredths - before.hundredths;
  const says = (cue: RegExp): boolean => [before, after].some(({ place }) => cue.test(place?.passage.text ?? ''));
  const isMonthly =
    says(MARKS.monthly) ||
    (!says(MARKS.yearly) && after.paper.places.some(({ passage }) => MARKS.monthly.test(passage.text)));
  const yearly =
    intents.has('yearly') && isMonthly && !MEASURES.test(after.unit)
      ? show(after, 12 * Math.abs(change), query)
      : undefined;
  const [former, later] = [before, after].map((one) => show(one, one.hundredths, query));
  const [first, second] = [before, after].map(({ paper }) => quoted(paper.document.title, language));
  return [
    {
      text: texts.difference(show(after, Math.abs(change), query), change > 0, yearly),
      sources: [before, after].map(cite),
    },
    { text: texts.compared(former ?? '', later ?? '', first ?? '', second ?? ''), sources: [before, after].map(cite) },
  ];
}

function findingOf(
  before: Figure,
  after: Figure,
  features: Features,
  { query, terms }: Material,
  printed: Set<number>,
): Finding[] {
  const [low = 0, high = 0] = [before.hundredths, after.hundredths].sort((a, b) => a - b);
  if (before.unit !== after.unit || low === high || high > low * WIDEST_RATIO) return [];
  const { fields, demands } = after.paper.document;
  const sums = [fields.amount?.value, fields.payable?.value, ...demands.map(({ money }) => money?.amount)];
  const places = [before.place, after.place].filter((place) => place !== undefined);
  const isRise = after.hundredths > before.hundredths;
  return [
    {
      kind: 'difference',
      asks: 'difference',
      papers: [...new Set([after.paper, before.paper])],
      own: anyOf(
        terms,
        places.map(({ strengths }) => strengths),
      ),
      near: anyOf(
        terms,
        places.map(({ heading }) => heading?.strengths ?? []),
      ),
      fact: 1,
      value: `by ${high - low}`,
      features: {
        ...features,
        isAsAsked:
          isRise !== /weniger|billiger|günstiger|sinkt|gesunken|gespart|less|fewer|cheaper|down/i.test(query.text),
        spread: high / low - 1,
        isPrinted: printed.has(high - low),
        isPapersSum: sums.some((sum) => sum && toCents(sum) === after.hundredths),
        isTotal: places.filter(({ passage }) => MARKS.total.test(passage.text)).length,
        isNetOrTax: places.some(({ passage }) => MARKS.net.test(passage.text) || MARKS.tax.test(passage.text)),
        isCurrent: after.value?.age === 'current',
        isFormer: before.value?.age === 'former',
        isOneRow: before.place !== undefined && before.place === after.place,
        isAlike: nameOf(before) !== '' && nameOf(before) === nameOf(after),
        endsRow: after.place !== undefined && !/\d,\d/.test(after.place.passage.text.slice(after.value?.end)),
        isByYear: yearOf(before) < yearOf(after),
        isUnmarked: features.inOnePaper && !before.value?.age && !after.value?.age && !yearOf(before),
      },
      say: () => sayChange(before, after, query),
    },
  ];
}

function withinPaper(figures: Figure[], material: Material): Finding[] {
  const printed = new Set(figures.map(({ hundredths }) => hundredths));
  const largest = Math.max(...printed);
  const year = Number(dateOf(figures[0]).slice(0, 4));
  const paired = new Set(
    figures.filter(({ place }) =>
      ['former', 'current'].every((age) => figures.some((one) => one.place === place && one.value?.age === age)),
    ),
  );
  function isEarlier(one: Figure, other: Figure): boolean {
    const [age, otherAge] = [one.value?.age, other.value?.age];
    if (age === 'current' || otherAge === 'former' || yearOf(one) > yearOf(other)) return false;
    if (one.place !== other.place && (paired.has(one) || paired.has(other))) return false;
    const isNextInRow = one.place === other.place && figures[figures.indexOf(one) + 1] === other;
    return (
      age === 'former' || isNextInRow || yearOf(one) <= year || (otherAge === 'current' && one.place === other.place)
    );
  }
  return figures.flatMap((before) =>
    figures
      .filter((after) => isEarlier(before, after))
      .flatMap((after) =>
        findingOf(
          before,
          after,
          { inOnePaper: true, isLargest: Math.max(before.hundredths, after.hundredths) === largest },
          material,
          printed,
        ),
      ),
  );
}

function acrossPapers(byPaper: Map<Paper, Figure[]>, material: Material): Finding[] {
  const { query, papers } = material;
  const isForQuote = /angebot|voranschlag|quote|estimate/i.test(query.text);
  const figuresOf = (paper: Paper): Figure[] => [
    ...(asksForMoney(query) ? totalOf(paper) : []),
    ...(byPaper.get(paper) ?? []).filter(
      ({ place, value }) => value?.age !== 'former' && place?.strengths.some(Boolean),
    ),
  ];
  return papers.flatMap((earlier) =>
    papers
      .filter((later) => later !== earlier && earlier.party && isSameParty(later.party, earlier.party))
      .flatMap((later) => {
        const [one, other] = [earlier, later].map(({ document }) => document.fields.type?.value);
        const features = {
          isOfOneType: one === other,
          isFromQuote: one === 'quote' && isForQuote,
          missesQuote: one !== 'quote' && isForQuote,
        };
        return figuresOf(earlier).flatMap((before) =>
          figuresOf(later)
            .filter((after) => dateOf(before) < dateOf(after) && nameOf(before) === nameOf(after))
            .flatMap((after) => findingOf(before, after, { ...features, ofTotals: !after.place }, material, new Set())),
        );
      }),
  );
}

/** What paying in good time saves. */
function discountsOf(paper: Paper, material: Material): Finding[] {
  if (material.query.demand !== 'discount') return [];
  return totalOf(paper).flatMap((total) =>
    paper.document.demands.flatMap(({ kind, money }) =>
      kind === 'discount' && money?.amount
        ? findingOf(total, { ...total, hundredths: toCents(money.amount) }, { isDiscount: true }, material, new Set())
        : [],
    ),
  );
}

export function differenceFindings(material: Material): Finding[] {
  const { query, papers } = material;
  if (!query.intents.has('difference')) return [];
  const byPaper = groupBy(
    papers.flatMap((paper) => figuresIn(paper, query)),
    ({ paper }) => paper,
  );
  return [
    ...[...byPaper.values()].flatMap((figures) => withinPaper(figures, material)),
    ...acrossPapers(byPaper, material),
    ...papers.flatMap((paper) => discountsOf(paper, material)),
  ];
}
