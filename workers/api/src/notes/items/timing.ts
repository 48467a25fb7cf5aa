import type { ItemType } from '#schema/tasks.ts';
import { has, is, type Piece } from '../clauses/piece.ts';
import { clash, type Facts, hasAny, liesBehind, namesClock, namesDay } from '../time/facts.ts';
import type { Lead } from '../time/mentions.ts';
import { resolve, type Setting, type When } from '../time/resolve.ts';
import { EVENING_AFFAIRS } from '../words/cues.ts';

export interface Timing extends When {
  facts: Facts;
  /** The pieces that it tells in full, and that are therefore left out of the title. */
  used: Piece[];
}

const CLOCK_FACTS = /^(?:hour|minute|minutesAhead|meridiem|literal|end[A-Z]\w+|window|dayPart|repeats)$/;

export const dayFacts = (facts: Facts): Facts =>
  Object.fromEntries(Object.entries(facts).filter(([name]) => !CLOCK_FACTS.test(name)));
const factsOf = (piece: Piece | undefined): Facts => piece?.mention?.facts ?? {};
const leadOf = (piece: Piece | undefined): Lead | undefined => piece?.mention?.lead;

/** Leaves out "nicht Dienstag", "die Rechnung vom 3.3." and "Geschenke für Weihnachten". */
function isAboutItem(piece: Piece, type: ItemType): boolean {
  const [facts, lead] = [factsOf(piece), leadOf(piece)];
  if (!is(piece, 'time') || lead === 'rejecting' || liesBehind(facts)) return false;
  if (type === 'event') return true;
  if (lead === 'dating') return facts.firstDay !== undefined || (namesClock(facts) && !namesDay(facts));
  return lead !== 'purpose' || facts.namedDay === undefined;
}

/** What several mentions say together. Of two that clash, the first counts. */
function merged(pieces: Piece[]): Pick<Timing, 'facts' | 'used'> {
  return pieces.reduce<Pick<Timing, 'facts' | 'used'>>(
    ({ facts, used }, piece) =>
      clash(facts, factsOf(piece))
        ? { facts, used }
        : { facts: { ...facts, ...factsOf(piece) }, used: [...used, piece] },
    { facts: {}, used: [] },
  );
}

/** The second half of "von Montag bis Mittwoch" or "Mo-Mi". */
function endOfStay(pieces: Piece[], first: Piece): Piece[] {
  const [next, afterNext] = pieces.slice(pieces.indexOf(first) + 1);
  if (!next) return [];
  const end =
    afterNext && /^[-–]$/.test(next.key) ? [next, afterNext] : ['by', 'to'].includes(leadOf(next) ?? '') ? [next] : [];
  return namesDay(factsOf(end.at(-1))) ? end : [];
}

function withEnd(timing: Timing, end: Piece[], setting: Setting): Timing {
  const facts = factsOf(end.at(-1));
  if (!timing.day) return timing;
  // "bis Mittwoch" and "bis zum 7." count from the first day; "bis morgen" from today.
  const countsFromToday = hasAny(facts, ['dayShift', 'daysAhead', 'weekShift', 'monthShift', 'relation']);
  const last = resolve(facts, {
    ...setting,
    now: countsFromToday ? setting.now : timing.day.toZonedDateTime(setting.now.timeZoneId),
  });
  if (!last.day || last.day.since(timing.day).sign < 0) return timing;
  return { ...timing, lastDay: last.day, end: last.start, used: [...timing.used, ...end] };
}

/** When the words say that an item is due or takes place. `inherited` is a day that was named for several items. */
export function timingOf(pieces: Piece[], type: ItemType, setting: Setting, inherited: Facts = {}): Timing {
  const mentions = pieces.filter((piece) => isAboutItem(piece, type));
  const isCorrected = has(pieces, 'moved', 'instead');
  const end = type === 'event' && mentions[0] && !isCorrected ? endOfStay(pieces, mentions[0]) : [];
  const ordered = (isCorrected ? mentions.toReversed() : mentions).filter((piece) => !end.includes(piece));
  const rank = (piece: Piece): number =>
    Number(leadOf(piece) === 'dating') - Number(type === 'task' && leadOf(piece) === 'by');
  const { facts: own, used } = merged(ordered.toSorted((a, b) => rank(a) - rank(b)));
  const isTodaysPart = type === 'event' && own.dayPart !== undefined && Object.keys(inherited).length === 0;
  const assumed = isTodaysPart ? { dayShift: 0 } : inherited;
  const facts = Object.keys(dayFacts(own)).length > 0 || clash(own, assumed) ? own : { ...assumed, ...own };
  const when = resolve(
    facts,
    setting,
    pieces.some((piece) => !is(piece, 'time') && EVENING_AFFAIRS.test(piece.key)),
  );
  // What the fields cannot hold stays in the title: "jeden Montag", "nächste Woche".
  const timing = {
    ...when,
    facts,
    used: when.day && !facts.repeats ? used.filter((piece) => type === 'event' || leadOf(piece) !== 'purpose') : [],
  };
  return end.length > 0 ? withEnd(timing, end, setting) : timing;
}
