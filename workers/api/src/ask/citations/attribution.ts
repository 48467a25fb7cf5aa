// Whether a figure is said of the right thing. One that is in the papers may still be another row's, month's or
// sender's: then another figure of its kind fits the sentence better.
import { saysOpposite } from './contradictions.ts';
import { BEFORE_A_TIME, DEADLINES, RECURS, SIDES_OF_CHANGE, TIME_WORDS, TOTALS } from './cues.ts';
import type { Excerpt, Place, ShownPaper } from './excerpts.ts';
import { type Figure, isMoney, measureOf, statesFigure } from './figures.ts';
import { isSaidIn, type Layer, type Notion, remembered, SAID, strengthIn, strengthsIn } from './notions.ts';
import type { StatedFigure, StatedTime } from './statements.ts';

export interface Candidate extends Place {
  excerpt: Excerpt;
}

/** What the question says about which paper is meant. */
export type Asked = Pick<StatedFigure, 'subject' | 'times'>;

/** How much a word counts, by how near to the figure it stands. */
const NEARNESS = { own: 1, near: 0.6, paper: 0.36 };
/** From this strength, a paper has the word itself or a synonym. */
const USED = 0.8;
const OTHER_THAN_NOUNS = 0.6;
/** A rival fits better if it is ahead by this much in all, and behind by less than that in every single thing. */
const MARGIN = { ahead: 0.3, behind: 0.25 };

/** Of those that hold a figure, the best are weighed against their rivals. */
const MOST_PLACES_IN_A_PAPER = 4;

const ownWords = ({ label, column, role }: Place): Layer[] =>
  [label.terms, column.terms, role].map((words) => [NEARNESS.own, words]);

const layersOf = (candidate: Candidate): Layer[] => [
  ...ownWords(candidate),
  [NEARNESS.near, candidate.excerpt.terms],
  [NEARNESS.near, candidate.excerpt.heading],
  ...paperLayers(candidate.excerpt.paper),
];

const paperLayers = ({ about, terms }: ShownPaper): Layer[] => [
  [NEARNESS.near, about.terms],
  [NEARNESS.paper, terms],
];

const holds = (figures: Figure[], time: Figure): boolean => statesFigure({ text: '', figures }, time);

const isMonth = ({ kind, value }: Figure): boolean => kind === 'date' && value.endsWith('?');

/** "Vom März" asks for the paper's date. Any other month fits best where the paper names it, not only a day in it. */
function timeInPaper(time: StatedTime, { date, figures }: ShownPaper): number {
  if (time.relation === 'dated' && holds(date, time)) return NEARNESS.own;
  if (time.relation !== 'dated' && isMonth(time) && holds(figures.filter(isMonth), time)) return 2 * NEARNESS.paper;
  return holds(figures, time) ? NEARNESS.paper : 0;
}

const standsWith = (time: StatedTime, { label, column }: Place): boolean =>
  time.relation !== 'dated' && (holds(column.figures, time) || holds(label.figures, time));

const timeAt = (time: StatedTime, candidate: Candidate): number =>
  standsWith(time, candidate) ? NEARNESS.own : timeInPaper(time, candidate.excerpt.paper);

/** Whether the figure ends where it is said to start, or its paper is for other months than the one named. */
function isOfOtherTime(time: StatedTime, candidate: Candidate): boolean {
  if (standsWith(time, candidate))
    return time.relation === 'from' && saysOpposite(SIDES_OF_CHANGE.new, candidate.wording);
  const years = [
    ...candidate.label.figures.filter(({ kind }) => kind === 'year'),
    ...candidate.column.figures.filter(({ kind }) => kind === 'year' || kind === 'date'),
  ];
  if (time.kind === 'year' && candidate.figure.kind === 'number' && years.length) return true;
  const { text, figures } = candidate.excerpt.paper;
  const months = figures.filter(isMonth);
  const isForMonth = months.some(({ start }) => BEFORE_A_TIME.for.test(text.slice(Math.max(0, start - 20), start)));
  return time.relation === 'for' && isMonth(time) && isForMonth && !holds(months, time);
}

/** How well a place fits each thing that is said of the figure. */
const fitOf = ({ subject, times, companions }: StatedFigure, candidate: Candidate): number[] => [
  ...subject.flatMap((notion) =>
    strengthsIn(notion, layersOf(candidate)).map((strength) => strength * (notion.isNoun ? 1 : OTHER_THAN_NOUNS)),
  ),
  ...times.map((time) => timeAt(time, candidate)),
  ...companions.map((figure) => (statesFigure(candidate.label, figure) ? NEARNESS.paper : 0)),
];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const leads = (one: readonly number[], other: readonly number[]): number[] =>
  one.map((value, index) => value - (other[index] ?? 0));

const nearWords = (candidate: Candidate): Layer[] => [
  ...ownWords(candidate),
  [1, candidate.excerpt.terms],
  [1, candidate.excerpt.heading],
];

const isTotal = ({ figure, label, column, role }: Place): boolean =>
  isMoney(figure) &&
  (TOTALS.test(`${label.text} ${column.text.split('\t').at(-1)}`) || role.some(({ key }) => key === 'zahlen'));

/** The other figures of a kind. */
interface Elsewhere {
  papers: ShownPaper[];
  labels: (noun: Notion) => boolean;
}

/**
 * Whether the place may be what the sentence speaks of. People retell a paper in words of their own, so a place with
 * none of them is ruled out only if they lead elsewhere: to another paper, or to another figure. A total covers all
 * that its paper names.
 */
function isAbout(
  { figure, subject, wording, isAlone }: StatedFigure,
  candidate: Candidate,
  elsewhere: Elsewhere,
): boolean {
  const { paper } = candidate.excerpt;
  const isNear = (notion: Notion, place: Candidate): boolean => strengthIn(notion, nearWords(place)) >= SAID;
  if (subject.some((one) => !one.isLight && isNear(one, candidate))) return true;
  const nouns = subject.filter((one) => one.isNoun && !TIME_WORDS.has(one.key) && !isSaidIn(one, paper.about.terms));
  if (!nouns.length) return true;
  if (holds(paper.date, figure)) return !DEADLINES.test(wording);
  const known = nouns.filter((noun) => isSaidIn(noun, paper.terms));
  const foreign = nouns.filter(
    (noun) => !known.includes(noun) && elsewhere.papers.some(({ terms }) => strengthIn(noun, [[1, terms]]) >= USED),
  );
  if (foreign.length > known.length) return false;
  if (isTotal(candidate)) return !foreign.length;
  if (known.length) return !known.every(elsewhere.labels);
  return !isAlone || subject.length > 2;
}

/** Whether the question names something that only the rival's paper has. */
function asksForOther({ subject, times }: Asked, own: ShownPaper, rival: ShownPaper): boolean {
  const inPaper = (paper: ShownPaper): number[] => [
    ...subject.filter(({ isNoun }) => isNoun).flatMap((noun) => strengthsIn(noun, [[NEARNESS.paper, paper.terms]])),
    ...times.map((time) => timeInPaper(time, paper)),
  ];
  const gains = leads(inPaper(rival), inPaper(own));
  return Math.max(0, ...gains) >= MARGIN.ahead && Math.min(0, ...gains) > -MARGIN.behind;
}

interface Circumstances {
  candidates: readonly Candidate[];
  /** Those that the statement does not state. Its own figures are no rivals of each other. */
  unclaimed: readonly Candidate[];
  /** Undefined for a paper that the answer has already turned to. */
  askedOf(paper: ShownPaper): Asked | undefined;
}

export const states = ({ figure, excerpt }: Candidate, claimed: Figure): boolean =>
  statesFigure({ text: claimed.kind === 'code' ? excerpt.text : '', figures: [figure] }, claimed);

type Fitted = Candidate & { fit: number[] };

/** A total stands for its items, unless the sentence names just that item. */
function isTotalOver(item: Candidate, holder: Candidate, { subject, wording, isOneOfSeveral }: StatedFigure): boolean {
  if (!isTotal(holder) || isTotal(item)) return false;
  const { terms, about } = holder.excerpt.paper;
  const nouns = subject.filter((one) => one.isNoun && isSaidIn(one, terms) && !isSaidIn(one, about.terms));
  return isOneOfSeveral || TOTALS.test(wording) || nouns.some((noun) => strengthIn(noun, nearWords(item)) < SAID);
}

const namesSender = (notion: Notion, { issuer, about }: ShownPaper): boolean =>
  isSaidIn(notion, issuer) || (!notion.isCommon && about.terms.some(({ key }) => key === notion.key));

function fitsBetter(rival: Fitted, holder: Fitted, stated: StatedFigure, given: Circumstances): boolean {
  const gains = leads(rival.fit, holder.fit);
  if (Math.min(0, ...gains) <= -MARGIN.behind) return false;
  const [own, other] = [holder.excerpt.paper, rival.excerpt.paper];
  if (own === other && Math.max(...gains) < MARGIN.ahead) return false;
  const words = stated.subject.flatMap((notion) =>
    strengthsIn(notion, [[1, own.terms]]).map((inPaper) => ({ notion, inPaper })),
  );
  // One thing must set the rival apart: many slight leads are chance.
  const leadsIn = (counts: (notion: Notion, inPaper: number) => boolean): boolean => {
    const telling = gains.filter((_, at) => !words[at] || counts(words[at].notion, words[at].inPaper));
    return sum(telling) >= MARGIN.ahead && Math.max(...telling) >= MARGIN.ahead;
  };
  if (own !== other) {
    // A word that both papers use does not say which is meant.
    if (leadsIn(({ isNoun }, inPaper) => inPaper < USED && (isNoun || !stated.isOneOfSeveral))) return true;
    const asked = stated.isAlone && given.askedOf(own);
    return !!asked && asksForOther(asked, own, other);
  }

  if (isTotalOver(rival, holder, stated)) return false;
  const isOwnWord = (notion: Notion, place: Place): boolean => strengthIn(notion, ownWords(place)) >= USED;
  // "The sender charges" fits all figures of a paper. It means the total only if nothing else is said.
  const meansTotal =
    isTotal(rival) &&
    !isTotal(holder) &&
    !RECURS.test(stated.wording) &&
    !stated.subject.some((one) => !one.isLight && isOwnWord(one, holder));
  const isVague = (notion: Notion): boolean =>
    namesSender(notion, own) || (notion.isLight && RECURS.test(stated.wording));
  // Beside other figures it is unsure which words go with which, so only a plain match counts.
  return leadsIn((one) => (meansTotal || !isVague(one)) && (stated.isAlone || (one.isNoun && isOwnWord(one, rival))));
}

/** The places that hold the figure as it is stated, each with how well it fits. */
export function placesFor(stated: StatedFigure, given: Circumstances): (Candidate & { fit: number })[] {
  const all = given.candidates;
  const fitted = (candidate: Candidate): Fitted => ({ ...candidate, fit: fitOf(stated, candidate) });
  const found = all.filter((one) => states(one, stated.figure) && !saysOpposite(stated.wording, one.wording));
  // An amount in a table may have neither cents nor a currency.
  const kinds = new Set([stated, ...found].map(({ figure }) => measureOf(figure)));
  const isOfKind = ({ figure }: Place): boolean => kinds.has(measureOf(figure));
  const others = all.filter((one) => isOfKind(one) && !states(one, stated.figure));
  const leadsOf = remembered((noun: Notion) => Number(others.some((one) => strengthIn(noun, ownWords(one)) >= USED)));
  const elsewhere = {
    papers: [...new Set(others.map(({ excerpt }) => excerpt.paper))],
    labels: (noun: Notion) => leadsOf(noun) > 0,
  };
  const holders = found
    .filter((one) => isAbout(stated, one, elsewhere) && !stated.times.some((time) => isOfOtherTime(time, one)))
    .map(fitted)
    .sort((a, b) => sum(b.fit) - sum(a.fit));
  const isDayOfPaper = ({ excerpt }: Candidate): boolean =>
    holds(excerpt.paper.date, stated.figure) && !DEADLINES.test(stated.wording);
  const rivals =
    holders.length && !(!stated.isAlone && holders.some(isDayOfPaper))
      ? given.unclaimed.filter(isOfKind).map(fitted)
      : [];
  // One that is outdated rivals only as such.
  const isMeant = ({ wording }: Place): boolean =>
    !saysOpposite(stated.wording, wording) && !saysOpposite(`${stated.wording} ${SIDES_OF_CHANGE.new}`, wording);
  const papers = [...new Set(holders.map(({ excerpt }) => excerpt.paper))];
  return papers
    .flatMap((paper) => holders.filter(({ excerpt }) => excerpt.paper === paper).slice(0, MOST_PLACES_IN_A_PAPER))
    .filter((holder) => !rivals.some((rival) => fitsBetter(rival, holder, stated, given) && isMeant(rival)))
    .map((holder) => ({ ...holder, fit: sum(holder.fit) }));
}
