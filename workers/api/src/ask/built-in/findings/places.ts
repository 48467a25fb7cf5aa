// The papers' own words.
import { groupBy } from '#schema/language/group-by.ts';
import { findDays, findWords, type Span, toCents } from '../../../language/index.ts';
import { coverage, type MatchStrengths, phraseScore } from '../../../library/search/index.ts';
import { legibilityIn } from '../../../understanding/structure/index.ts';
import { rateFact } from '../cues/fact-kinds.ts';
import { MARKS, READERS_ACCOUNT, REFERS_BACK } from '../cues/places.ts';
import { isListItem, isRow, namesColumns, type Place } from '../papers/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf, coversSubject, FOUND, namesSubject } from '../papers/terms.ts';
import { quoted } from '../plain-text.ts';
import { asksForDay, type Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { DraftStatement } from '../types.ts';
import type { Features, Finding, Material, Saying } from './finding.ts';
import { showPlace } from './show-place.ts';
import { chooseValue, type Value, valuesIn } from './values.ts';

/** How well a fact of the right kind matches a word like "Nummer" or "Jahr". */
const NAMED = 0.85;
/** The rows of a bank's export are answered from as bookings. */
const MOST_CELLS_OF_A_BOOKING = 4;
const LEGIBLE = 0.7;
const LONGEST_LEAD = 160;
const FROM = /\b(?:ab|zum|from) (?:dem )?$/i;
const ADDRESS = /(?:^|[ ,·])\d{5} \p{Lu}\p{Ll}|^Postfach|^(?:Herrn|Frau) /u;

const scaled = (place: Place | undefined, factor: number): MatchStrengths =>
  place?.strengths.map((strength) => strength * factor) ?? [];

/** What has to be quoted before a place for it to make sense. */
function leadOf(place: Place): Place | undefined {
  const { previous, columns, passage, strengths } = place;
  const adds = (other?: Place): boolean =>
    other?.strengths.some((strength, at) => strength > (strengths[at] ?? 0)) ?? false;
  const saysMore = adds(previous);
  if (adds(columns) && !passage.cells.some(({ heading }) => heading)) return columns;
  const isBare = (passage.text.match(/\p{L}{4}/gu) ?? []).length < 2 || !strengths.some(Boolean);
  const lead = isListItem(place)
    ? place.intro
    : REFERS_BACK.test(passage.text) || (isBare && saysMore)
      ? previous
      : undefined;
  return lead && lead.passage.text.length <= LONGEST_LEAD ? lead : undefined;
}

/** Whether the product has read this very value as one of the paper's own. */
function standing({ document: { fields, demands } }: Paper, { key }: Value, query: Query): Features {
  if (asksForDay(query)) {
    const demand = demands.find(({ date }) => date === key);
    const isDay = /^\d{4}-/.test(key);
    return {
      isDay,
      isAhead: isDay && key >= query.today,
      isAfterPaper: isDay && key > (fields.date?.value ?? ''),
      isPapersDate: key === fields.date?.value,
      isDemanded: demand !== undefined,
      isDemandedAsAsked: demand !== undefined && demand.kind === query.demand,
    };
  }
  const isSum = (amount?: string | null): boolean => Boolean(amount) && String(Math.abs(toCents(amount ?? ''))) === key;
  return {
    isMoney: /^\d/.test(key),
    isTotal: isSum(fields.amount?.value),
    isPayable: isSum(fields.payable?.value),
    isNetOrTax: isSum(fields.net?.value) || isSum(fields.vat?.value),
    isDemanded: demands.some(({ money }) => isSum(money?.amount)),
    isRecurring: demands.some(({ money, repeats }) => repeats && isSum(money?.amount)),
  };
}

function wording({ passage: { text }, heading, intro }: Place, { intents }: Query): Features {
  const features: Features = {};
  for (const [name, cue] of Object.entries(MARKS)) {
    if (!cue.test(text)) continue;
    features[name] = true;
    for (const intent of [
      'total',
      'current',
      'former',
      'net',
      'gross',
      'monthly',
      'yearly',
      'lastDay',
      'supposing',
    ] as const)
      if (intents.has(intent) && RELATED[intent].includes(name)) features[`${name} for ${intent}`] = true;
  }
  const above = `${heading?.passage.text ?? ''} ${intro?.passage.text ?? ''}`;
  return { ...features, isUnderCurrent: intents.has('current') && MARKS.current.test(above) };
}

/** The marks that bear on an intent. */
const RELATED = {
  total: ['total', 'balance'],
  current: ['current', 'former', 'total'],
  former: ['current', 'former'],
  net: ['net', 'gross'],
  gross: ['net', 'gross'],
  monthly: ['monthly', 'yearly'],
  yearly: ['monthly', 'yearly'],
  lastDay: ['lastDay'],
  supposing: ['condition'],
};

function shape(place: Place, paper: Paper, { terms }: Material, value: Value | undefined): Features {
  const { passage, matches, strengths, previous, next, heading, intro, group } = place;
  const gain = (other: MatchStrengths = []): number =>
    coverage(
      terms.map((_, at) => Math.max(0, (other[at] ?? 0) - Math.max(strengths[at] ?? 0, paper.matched.head[at] ?? 0))),
      terms,
    );
  const telling = matches.filter(({ termIndex }) => terms[termIndex] && namesSubject(terms[termIndex]));
  const gaps = value
    ? telling.map(({ start, end }) => (end <= value.start ? value.start - end : 2 * (start - value.end) + 10))
    : [];
  const words = findWords(passage.text).filter(({ key }) => key.length > 3 && !/\d/.test(key)).length;
  return {
    row: isRow(place),
    heading: place.isHeading,
    sentence: /[.!]\W{0,2}$/.test(passage.text),
    address: ADDRESS.test(passage.text),
    length: Math.log(1 + passage.text.length / 60),
    density: new Set(telling.map(({ start }) => start)).size / (words + 1),
    opensWithTerm: telling.some(({ start }) => start < 6),
    closeness: gaps.length > 0 ? 1 / (1 + Math.max(0, Math.min(...gaps)) / 30) : 0,
    phrasing: phraseScore(matches, terms),
    unshared: coverage(
      strengths.map((strength, at) => strength / (paper.holders[at] || 1)),
      terms,
    ),
    inHeading: gain(heading?.strengths),
    inIntro: gain(intro?.strengths),
    inPrevious: isRow(place) ? 0 : gain(previous?.strengths),
    inRowAbove: isRow(place) ? gain(previous?.strengths) : 0,
    inColumns: gain(place.columns?.strengths),
    namesColumns: namesColumns(place),
    inNext: gain(next?.strengths),
    inGroup: gain(
      anyOf(
        terms,
        group.map((one) => one.strengths),
      ),
    ),
    endsTable: isRow(place) && group.length > 2 && group.at(-1) === place,
    laterPage: passage.page.number > 1,
  };
}

function sayPlace(
  paper: Paper,
  place: Place,
  value: Value | undefined,
  { language }: Query,
  as?: Saying,
): DraftStatement[] {
  const [lead] = [leadOf(place)].filter((one) => !/^(?:§|Art)/.test(one?.passage.text ?? '') || !one?.isHeading);
  const [first, ...rest] = [...(lead ? [showPlace(paper, lead)] : []), showPlace(paper, place, value)];
  if (!first) return [];
  if (as === 'further') return [first, ...rest];
  const [cited] = first.sources;
  const section = /^\S+ ?\d+[a-z]?/.exec((cited && 'section' in cited && cited.section) || '')?.[0];
  const opening = TEXTS[language][as === 'closest' ? 'closest' : 'accordingTo'](quoted(paper.document.title, language));
  return [{ ...first, text: `${opening}${section ? `, ${section}` : ''}: ${first.text}` }, ...rest];
}

/** It is asked what holds today, and the place says what will from a later day. */
const isYetToCome = ({ passage: { text } }: Place, { intents, today }: Query): boolean =>
  intents.has('present') &&
  findDays(text, { written: today }).some(({ start, day }) => day > today && FROM.test(text.slice(0, start)));

function findingsIn(paper: Paper, material: Material): Finding[] {
  const { query, terms } = material;
  const { fact: kind } = query;
  // Any number looks like a customer's or an invoice's, so the place has to say which it is.
  const isForNumber = query.field?.field === 'customer_number' || query.field?.field === 'reference';
  const isFieldWord = ({ start, end }: Span): boolean =>
    query.field?.words?.test(query.text.slice(start, end)) ?? false;
  const namesField = (strengths: MatchStrengths): boolean => {
    const words = terms.flatMap((term, at) =>
      isFieldWord(term) ? [{ ...term, isFound: (strengths[at] ?? 0) >= FOUND }] : [],
    );
    const parts = words.filter(({ key }) => words.some((whole) => whole.key !== key && whole.key.includes(key)));
    const areFound = (some: typeof words): boolean => some.length > 0 && some.every(({ isFound }) => isFound);
    return areFound(parts) || areFound(words.filter((word) => !parts.includes(word)));
  };
  const named = terms.map(({ key }) => (kind?.names.has(key) ? NAMED : 0));
  const read = paper.places.map((place) => ({ place, values: valuesIn(place, paper, query) }));
  const byKey = groupBy(
    read.flatMap(({ values }) => values),
    ({ key }) => key,
  );
  const isExport = paper.document.fields.type?.value === 'bank_statement' && !paper.document.has_images;

  return read.flatMap(({ place, values }): Finding[] => {
    const { passage, strengths, heading, intro, previous, next } = place;
    // A figure that the question names is no answer to it.
    const fact = kind ? rateFact(kind, values.length > 0 ? passage.text : passage.text.replace(/\d/g, '')) : 0;
    const near = anyOf(terms, [
      scaled(heading, 1),
      scaled(place.columns, 0.9),
      scaled(intro, 0.8),
      scaled(previous, isRow(place) ? 0.6 : 0.9),
      scaled(next, 0.5),
    ]);
    if (fact === 0 && !strengths.some(Boolean) && (kind || !near.some(Boolean))) return [];
    if (isExport && passage.cells.length > MOST_CELLS_OF_A_BOOKING) return [];
    if (isForNumber && !namesField(strengths)) return [];
    if (query.intents.has('ownAccount') && !READERS_ACCOUNT.test(passage.text)) return [];
    const { value, isNamed } = (fact > 0 && chooseValue(place, values, query)) || {};
    return [
      {
        kind: 'place',
        asks: 'fact',
        papers: [paper],
        own: anyOf(terms, [strengths, fact === 1 ? named : []]),
        near,
        fact,
        value: value?.key ?? `${paper.document.id} ${passage.page.number} ${passage.pieces.at(-1)?.start}`,
        money:
          value?.cents === undefined
            ? undefined
            : { cents: value.cents, currency: value.currency ?? paper.document.fields.currency?.value },
        isUnsure: value && (legibilityIn(passage, value) < LEGIBLE || isYetToCome(place, query)),
        features: {
          ...shape(place, paper, material, value),
          ...wording(place, query),
          ...(value && standing(paper, value, query)),
          values: Math.log(1 + values.length),
          repeated: value ? Math.log(byKey.get(value.key)?.length ?? 1) : 0,
          isNamed,
          isFormer: value?.age === 'former' && !query.intents.has('former'),
          isCurrent: value?.age === 'current',
        },
        say: (as) => sayPlace(paper, place, isNamed ? value : undefined, query, as),
      },
    ];
  });
}

/** A place that only sends the reader elsewhere gives way to one that has the same words and says something. */
export function placeFindings(material: Material): Finding[] {
  const all = material.papers.flatMap((paper) => findingsIn(paper, material));
  const isPointer = ({ features, fact }: Finding): boolean => Boolean(features['pointer']) && fact < 1;
  const says = (other: Finding, { own }: Finding): boolean =>
    !isPointer(other) && own.every((strength, at) => strength < FOUND || (other.own[at] ?? 0) >= FOUND);
  const isNamed = ({ own }: Finding): boolean => coversSubject(material.terms, own);
  return all.filter((one) => !isPointer(one) || !isNamed(one) || !all.some((other) => says(other, one)));
}
