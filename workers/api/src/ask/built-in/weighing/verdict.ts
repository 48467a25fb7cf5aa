// "Sure" is earned: the answer is likely, holds the kind of fact that was asked for, and has no rival.
import type { Reading } from '#schema/ask/ask.ts';
import type { Material } from '../findings/finding.ts';
import { CERTAINTY_OF_SUMS } from '../totals/whole-archive.ts';
import type { DraftAnswer, DraftStatement } from '../types.ts';
import { chancesOf, type Choice, type Weights } from './weigh.ts';

/** The confidence from which pages call an answer sure, and the highest below it. */
export const SURE = 0.8;
export const NOT_SURE = 0.79;
/** Words never prove an answer. */
const CEILING = 0.95;
/** The chance of being right from which an answer is given, and may be sure. `npm run fit` shows what these bring. */
const CHANCE = { closest: 0.05, least: 0.35, sure: 0.83 };
/** How likely it may be that the papers do not say, as a share of that chance. */
const DOUBT = { usual: 0.38, withoutSubject: 0.13 };
/** Below this, a quotation says that it is only the closest place. */
export const LIKELY = 0.65;
const MOST_OTHER_PAPERS = 3;
const WORTH_OFFERING = 0.01;

function isEarned({ best, rivals, features }: Choice, { query }: Material): boolean {
  const lacksFact =
    query.fact !== undefined && query.fact.nature !== 'wording' && best.fact < (query.fact.name === 'price' ? 1 : 0.5);
  const lacksSubject = !best.isExact && (features['paper lacks anyListedNoun'] ?? 0) > 0 && !features['isOfItsKind'];
  const { intents } = query;
  const lacksWorking =
    (intents.has('difference') && best.kind !== 'difference') || (intents.has('rest') && best.kind === 'place');
  const isTotal = best.kind === 'billed' || best.kind === 'payments';
  const isOtherSum =
    (intents.has('statistic') && (isTotal || best.money !== undefined)) || (intents.has('monthly') && isTotal);
  const lacksTime = Boolean(features['isOfOtherTime']) || query.isPeriodPartial;
  return ![rivals.length > 0, best.isUnsure, lacksFact, lacksSubject, lacksWorking, isOtherSum, lacksTime].some(
    Boolean,
  );
}

/** The weights know post. In a statute or a guide, the closest place is worth giving if it has much of the question. */
function isCloseInProse({
  best: {
    papers: [paper],
    kind,
  },
  features,
}: Choice): boolean {
  const { type, amount } = paper?.document.fields ?? {};
  const isProse = kind === 'place' && !amount && (type?.value ?? 'other') === 'other';
  return (
    isProse && !features['lacksFact'] && (features['paper lacks share'] ?? 0) < 0.5 && (features['local'] ?? 0) >= 0.4
  );
}

/** The one place that has every noun of the question and the kind of fact that it asks for. */
const isOnlyFit = ({ best, agreements, features }: Choice): boolean =>
  best.kind === 'place' &&
  agreements.length === 1 &&
  ['fact', 'allExactly', 'firstNounBeyondHead'].every((name) => features[name]);

/** The question names a paper and a thing that no paper has, and the best place is but one of several in it. */
const isAnyFigure = ({ best, features }: Choice): boolean =>
  best.kind === 'place' &&
  Boolean(features['lacksItem'] && features['isAfterUnknown']) &&
  (features['share'] ?? 0) < 0.5;

/** How likely the answer holds what was asked for, or 0 if it is not to be given. */
export function confidenceOf(
  choice: Choice,
  material: Material,
  weights: Omit<Weights, 'ranking'>,
  isPaperKnown = false,
): number {
  if (choice.best.isExact) return CERTAINTY_OF_SUMS[isEarned(choice, material) ? 'sure' : 'withDoubts'];
  const { right, unanswerable } = chancesOf(choice, weights);
  const { features } = choice;
  const lacksSubject = Math.max(features['paper lacks firstNoun'] ?? 0, features['paper lacks time'] ?? 0) >= 1;
  const isWorthGiving =
    (right >= CHANCE.least &&
      !isAnyFigure(choice) &&
      unanswerable <= DOUBT[lacksSubject ? 'withoutSubject' : 'usual'] * right) ||
    (right >= CHANCE.closest && (isPaperKnown || isCloseInProse(choice) || isOnlyFit(choice)));
  return isWorthGiving ? Math.min(right, right >= CHANCE.sure && isEarned(choice, material) ? CEILING : NOT_SURE) : 0;
}

/** Where no answer is given, the best paper is only one of the others. */
export function readingOf({ best, agreements }: Choice, isAnswered: boolean): Reading {
  const [paper] = best.papers;
  const isOfParty = best.party !== undefined;
  const others = agreements
    .filter(({ chance }) => chance >= WORTH_OFFERING)
    .flatMap(({ findings: [first] }) => first?.papers.slice(0, 1) ?? [])
    .filter((other) => !isAnswered || (isOfParty ? !best.papers.includes(other) : other !== paper));
  return {
    asks: best.asks,
    about: isAnswered ? (best.party ?? paper?.document.title ?? null) : null,
    period: best.period ?? [],
    other_papers: [...new Set(others)]
      .slice(0, MOST_OTHER_PAPERS)
      .map(({ document: { id, title } }) => ({ id, title })),
  };
}

/** A rival from the same paper is not given that paper's name again. */
export function answerFrom({ best, rivals }: Choice, confidence: number): DraftAnswer {
  const statements = best.say(confidence >= LIKELY ? 'answer' : 'closest');
  for (const rival of rivals) {
    const isBeside = rival.papers[0] === best.papers[0] && statements.every(({ layout }) => !layout);
    const fresh = rival
      .say(isBeside ? 'further' : 'answer')
      .filter(({ text }) => !statements.some((one) => one.text.includes(text)));
    const goesOn = isBeside && rival.kind === 'place';
    statements.push(
      ...fresh.map((one, at): DraftStatement => (at > 0 || goesOn ? one : { ...one, layout: 'paragraph' })),
    );
  }
  return { statements, confidence };
}
