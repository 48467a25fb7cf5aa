// Whether a figure is said of the right thing. One that is in the papers may still be another row's, month's or
// sender's: then another figure of its kind fits the sentence better.
import { saysOpposite } from './contradictions.ts';
import { BEFORE_A_TIME, SIDES_OF_CHANGE } from './cues.ts';
import type { Excerpt, Place, ShownPaper } from './excerpts.ts';
import { type Figure, isSameKind, statesFigure } from './figures.ts';
import { isSaidIn, type Layer, type Notion, SAID, strengthIn, strengthsIn } from './notions.ts';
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

/** Whether the place has a word of the subject, or the subject only names the paper. */
function isAbout({ subject }: StatedFigure, candidate: Candidate): boolean {
  const { terms, heading, paper } = candidate.excerpt;
  const nouns = subject.filter(({ isNoun }) => isNoun);
  const near: Layer[] = [...ownWords(candidate), [1, terms], [1, heading]];
  const isNear = (notion: Notion): boolean => strengthIn(notion, near) >= SAID;
  return subject.some((one) => !one.isLight && isNear(one)) || nouns.every((noun) => isSaidIn(noun, paper.about.terms));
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
  excerpts: readonly Excerpt[];
  /** All figures that the statement states. They are no rivals of each other. */
  claimed: readonly Figure[];
  /** Undefined for a paper that the answer has already turned to. */
  askedOf(paper: ShownPaper): Asked | undefined;
}

const states = ({ figure, excerpt }: Candidate, claimed: Figure): boolean =>
  statesFigure({ text: claimed.kind === 'code' ? excerpt.text : '', figures: [figure] }, claimed);

type Fitted = Candidate & { fit: number[] };

function fitsBetter(rival: Fitted, holder: Fitted, stated: StatedFigure, given: Circumstances): boolean {
  const gains = leads(rival.fit, holder.fit);
  if (Math.min(0, ...gains) <= -MARGIN.behind) return false;
  const [own, other] = [holder.excerpt.paper, rival.excerpt.paper];
  if (own === other) return sum(gains) >= MARGIN.ahead;
  // A word that both papers use does not say which is meant.
  const isUsed = stated.subject.flatMap((one) => strengthsIn(one, [[1, own.terms]])).map((one) => one >= USED);
  const asked = given.askedOf(own);
  return sum(gains.filter((_, at) => !isUsed[at])) >= MARGIN.ahead || (!!asked && asksForOther(asked, own, other));
}

/** The places that hold the figure as it is stated, each with how well it fits. */
export function placesFor(stated: StatedFigure, given: Circumstances): (Candidate & { fit: number })[] {
  const all = given.excerpts.flatMap((excerpt) => excerpt.places.map((place) => ({ ...place, excerpt })));
  const fitted = (candidate: Candidate): Fitted => ({ ...candidate, fit: fitOf(stated, candidate) });
  const holders = all
    .filter((one) => states(one, stated.figure) && !saysOpposite(stated.wording, one.wording))
    .filter((one) => isAbout(stated, one) && !stated.times.some((time) => isOfOtherTime(time, one)))
    .map(fitted);
  // An amount in a table may have neither cents nor a currency. One that is outdated rivals only as such.
  const rivals = all
    .filter(({ figure }) => [stated, ...holders].some((one) => isSameKind(figure, one.figure)))
    .filter((one) => !given.claimed.some((figure) => states(one, figure)))
    .filter(
      ({ wording }) =>
        !saysOpposite(stated.wording, wording) && !saysOpposite(`${stated.wording} ${SIDES_OF_CHANGE.new}`, wording),
    )
    .map(fitted);
  return holders
    .filter((holder) => !rivals.some((rival) => fitsBetter(rival, holder, stated, given)))
    .map((holder) => ({ ...holder, fit: sum(holder.fit) }));
}
