// How the stretches of time in a question hang together: the words before each, lists, and the year of a month.
import { type Stretch, stretchesIn } from './stretches.ts';

const OPENINGS = ['since', 'until', 'before', 'after', 'between'] as const;
const EDGES = ['beginning', 'middle', 'end'] as const;

/** A stretch with the words that lead up to it. */
export interface Mention extends Stretch {
  opening?: (typeof OPENINGS)[number];
  edge?: (typeof EDGES)[number];
  isExcluded: boolean;
  /** The words between the one before and its own. */
  gap: string;
  /** It ends a range that the one before starts, or is listed with it. */
  joint?: 'to' | 'and';
  /** Its year may be a paper's, as in "Steuer 2024 im März". */
  isDoubtful?: boolean;
}

const WITHOUT =
  'ohne|au(?:ß|ss)er|ausgenommen|abgesehen|bis auf|mit ausnahme|exklusive|without|except|excluding|apart|other than';
const ARTICLE = '(?:(?:de[mnrs]|das|zum|the) )?';
const LEAD = new RegExp(
  `(?<!\\p{L})(?<excluded>(?:${WITHOUT}) (?:(?:\\p{L}+ ){0,2}(?:vo[nm]|aus|from|of) |für |for )?(?:(?:im|in|am|on) )?|(?:nicht|not) (?!bis|vor|nach|by|until|before|after)(?:(?:im|in|am|on|für|for) )?)?` +
    '(?:(?:(?<since>seit|since|ab)|(?<until>bis|until|till|by|up to)|(?<before>vor|before)|(?<after>nach|after)|(?<between>zwischen|between)) )?' +
    `${ARTICLE}(?:einschließlich )?` +
    `(?:(?:(?<beginning>(?:jahres)?(?:anfang|beginn)|beginning|start|early)|(?<middle>(?:jahres)?mitte|middle|mid)|(?<end>(?:jahres)?ende|end|late))[ -](?:of |von )?${ARTICLE})?` +
    '(?:(?:jahr(?:es)?|year|monats?) )?$',
  'iu',
);
const EXCLUDED_AFTER = /^ (?:ausgenommen|excluded|nicht (?:mit)?ge(?:rechnet|zählt))(?= ?(?:[,.?!)]|$))/i;
const UP_TO = /^ ?(?:[-–]|to|through) ?$/i;
const AND = /^(?: ?[,+&/] ?| (?:und|sowie|oder|and|or) )(?:im |in |vo[nm] |from )?$/i;
/** Between a year and a part of it that stand side by side. */
const BESIDE = /^,? (?:(?:im|in|am|on|of|vo[nm]|from) )?$/i;
const CONTRAST =
  /(?<!\p{L})(?:als|wie|than|as|vergl\p{L}+|compared|gegenüber|vs|versus|statt|und|oder|and|or)(?!\p{L})|[?;]/iu;
/** Before a year that may belong to a noun. */
const AFTER_NOUN = /(?: (?!Jahr )\p{Lu}\p{L}+|\b(?:für|for|aus)(?: das Jahr)?) $/u;

function mentionsIn(text: string, today: string): Mention[] {
  const mentions: Mention[] = [];
  for (const stretch of stretchesIn(text, today)) {
    const before = mentions.at(-1);
    const between = text.slice(before?.end ?? 0, stretch.start);
    const { 0: lead = '', groups = {} } = LEAD.exec(between) ?? {};
    const gap = between.slice(0, between.length - lead.length);
    const opening = OPENINGS.find((one) => groups[one]);
    const isExcluded = groups.excluded !== undefined || EXCLUDED_AFTER.test(text.slice(stretch.end));
    const isListed = AND.test(gap);
    const endsRange =
      UP_TO.test(gap) || (opening === 'until' && !gap.trim()) || (isListed && before?.opening === 'between');
    mentions.push({
      ...stretch,
      start: stretch.start - (opening || isExcluded ? lead.length : 0),
      opening,
      edge: EDGES.find((one) => groups[one]),
      isExcluded,
      gap,
      joint: !before || isExcluded ? undefined : endsRange ? 'to' : isListed ? 'and' : undefined,
    });
  }
  return mentions;
}

const lacksYear = ({ days }: Mention): boolean => typeof days === 'function';
const isPlainYear = ({ year, opening, edge }: Mention): boolean => year !== undefined && !opening && !edge;

/** Puts months, quarters or days into the year that is named before or after them. A range may cross New Year. */
function putInYear(parts: Mention[], { year = 0, start, isRelative }: Mention, text: string): void {
  const isYearFirst = parts.every((part) => part.start > start);
  const isDoubtful = !isRelative && AFTER_NOUN.test(text.slice(0, start));
  let earlier = '';
  for (const part of isYearFirst ? parts : parts.slice(-1)) {
    if (typeof part.days !== 'function') continue;
    const days = part.days(part.joint === 'to' && part.days(year).to < earlier ? year + 1 : year);
    Object.assign(part, { days, isDoubtful });
    earlier = days.from;
  }
}

/** "April letzten Jahres" and "2026 im März" each become one mention. */
function withYearsBeside(mentions: Mention[], text: string): Mention[] {
  return mentions.filter((year, at) => {
    if (!isPlainYear(year)) return true;
    const [before, after] = [mentions[at - 1], mentions[at + 1]];
    if (before && lacksYear(before) && !year.isExcluded && BESIDE.test(year.gap)) {
      putInYear([before], year, text);
      Object.assign(before, { end: year.end, isRelative: year.isRelative, isDoubtful: false });
      return false;
    }
    if (!after || !lacksYear(after) || after.isExcluded || !BESIDE.test(after.gap)) return true;
    // "2024 und 2025 im März" is not 2024 and one March.
    if ((after.opening && after.opening !== 'between') || (year.joint && before?.year && !mentions[at - 2]))
      return true;
    const rest = mentions.slice(at + 2);
    const stray = rest.findIndex((one) => !one.joint || !lacksYear(one));
    const isYearNext = stray > 0 && rest[stray]?.year !== undefined && BESIDE.test(rest[stray].gap);
    putInYear([after, ...(stray < 0 ? rest : rest.slice(0, isYearNext ? stray - 1 : stray))], year, text);
    const { start, gap, joint, isExcluded, isRelative } = year;
    Object.assign(after, { start, gap, joint, isExcluded, isRelative });
    return false;
  });
}

/**
 * "2026 für Strom im März" is one list too. The words between are not of time, so its span is that of the months, or
 * that of a year such as "letztes Jahr", whose words would else be searched for.
 */
function withYearApart(lists: Mention[][], text: string): Mention[][] {
  const [year] = lists.find((list) => list.length === 1 && list.every(isPlainYear)) ?? [];
  const parts = lists.find((list) => list.every(lacksYear));
  const [head] = parts ?? [];
  if (lists.length !== 2 || !year || !parts || !head || year.isExcluded || head.isExcluded) return lists;
  if ((head.opening && head.opening !== 'between') || CONTRAST.test(lists[1]?.[0]?.gap ?? '')) return lists;
  putInYear(parts, year, text);
  const { start, end, isRelative } = year;
  return [isRelative ? parts.map((part) => ({ ...part, start, end, isRelative })) : parts];
}

/** What a question says of time, as lists of what is joined by "und" or "bis". The first of a list excludes for all. */
export function listsIn(text: string, today: string): Mention[][] {
  const lists: Mention[][] = [];
  for (const mention of withYearsBeside(mentionsIn(text, today), text)) {
    if (mention.joint) lists.at(-1)?.push(mention);
    else lists.push([mention]);
  }
  return withYearApart(lists, text);
}
