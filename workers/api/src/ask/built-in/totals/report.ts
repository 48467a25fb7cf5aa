// A sum as an answer: the result, what went into it, and what to bear in mind.
import { showAmount, showDate } from '#schema/documents/show-value.ts';
import { groupBy } from '#schema/language/group-by.ts';
import type { Language } from '#schema/language/language.ts';
import { totalsOf } from '../../../money/index.ts';
import { plainText } from '../plain-text.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftStatement } from '../types.ts';

/** One line of a sum. */
export interface Entry {
  name?: string;
  party: string;
  day?: string;
  /** The day is when it is due. */
  isDue?: boolean;
  cents: number;
  currency: string;
  /** Why it may be wrong. */
  doubt?: 'unsure' | 'assumed';
  citation: Citation;
}

/** More entries than this are listed by party or month. */
const MOST_LISTED = 12;
const MOST_GROUPS = 15;
/** The result's own sentence cites its entries while they are few. */
const MOST_MARKERS = 3;
/** Each booking that is cited means a page to load. */
const MOST_BOOKINGS_CITED = 3;

export const remark = (text: string): DraftStatement => ({ text, sources: [], layout: 'paragraph' });

/** Currencies are never added together. */
export const totalOf = (entries: readonly Entry[], language: Language): string =>
  totalsOf(entries.map((entry) => ({ ...entry, isUnsure: false })))
    .map(({ amount, currency }) => showAmount(amount, language, currency))
    .join(` ${TEXTS[language].and} `);

function itemOf(entry: Entry, language: Language): DraftStatement {
  const { name, day, isDue, doubt, citation } = entry;
  const texts = TEXTS[language];
  const shown = day && showDate(day, language);
  const when = shown && (isDue ? texts.due(shown) : !name?.includes(shown) && shown);
  const caveat = doubt ? ` (${texts.doubts[doubt]})` : '';
  const text = `${[name, when].filter(Boolean).join(', ')}: ${totalOf([entry], language)}${caveat}`;
  return { text, sources: [citation], layout: 'item' };
}

function groupsOf(entries: readonly Entry[], language: Language): DraftStatement[] {
  const texts = TEXTS[language];
  const byParty = [...groupBy(entries, ({ party }) => plainText(party) || texts.noParty)];
  const sizeOf = (some: Entry[]): number => some.reduce((sum, { cents }) => sum + Math.abs(cents), 0);
  const byTime = (length: number) => [
    ...groupBy(entries, ({ day = '' }) => day.slice(0, length).split('-').reverse().join('/')),
  ];
  const groups =
    byParty.length > 1
      ? byParty.sort((a, b) => sizeOf(b[1]) - sizeOf(a[1]))
      : byTime(byTime(7).length > MOST_GROUPS ? 4 : 7);
  const rest = groups.slice(MOST_GROUPS).flatMap(([, some]) => some);
  return [...groups.slice(0, MOST_GROUPS), ...(rest.length > 0 ? [[texts.others, rest] as const] : [])].map(
    ([name, some]) => {
      const citations = some.map(({ citation }) => citation);
      const rows = citations.filter((one) => 'page' in one).slice(0, MOST_BOOKINGS_CITED);
      const sources = [...citations.filter((one) => 'fields' in one), ...rows];
      return { text: `${name} (${some.length}): ${totalOf(some, language)}`, sources, layout: 'item' };
    },
  );
}

/** `result` words the total. */
export function report(
  entries: readonly Entry[],
  result: (total: string) => string,
  language: Language,
  notes: string[] = [],
): DraftStatement[] {
  const sure = entries.filter(({ doubt }) => !doubt);
  const isMixed = sure.length > 0 && sure.length < entries.length;
  const remarks = [...(isMixed ? [TEXTS[language].withoutDoubts(totalOf(sure, language))] : []), ...notes];
  return [
    {
      text: result(totalOf(entries, language)),
      sources: entries.length <= MOST_MARKERS ? entries.map(({ citation }) => citation) : [],
    },
    ...(entries.length <= MOST_LISTED ? entries.map((entry) => itemOf(entry, language)) : groupsOf(entries, language)),
    ...(remarks.length > 0 ? [remark(remarks.join(' '))] : []),
  ];
}
