// Fits the weights of answering, and tries them on households that had no part in it.
import type { DraftAnswer } from '../../workers/api/src/ask/built-in/types.ts';
import { addFeatures, type Numbers } from '../../workers/api/src/ask/built-in/weighing/features.ts';
import { answerFrom, confidenceOf } from '../../workers/api/src/ask/built-in/weighing/verdict.ts';
import { type Choice, choose, type Weights } from '../../workers/api/src/ask/built-in/weighing/weigh.ts';
import { type Case, fitterFor } from './fit-choices.ts';
import { holding, replyOf, type Sample, textOf } from './samples.ts';

const FOLDS = 4;
const DECAY = { ranking: 1.5, certainty: 12 };

const NONE = { right: {}, unanswerable: {} };

export interface Tried {
  sample: Sample;
  choice?: Choice;
  draft?: DraftAnswer | null;
}

const isWeighed = ({ contenders: [first] }: Sample): boolean => first !== undefined && !first.isExact;

/** That the papers do not say is an option too, and the right one where no finding holds the answer. */
function caseOf({ contenders, features, labels }: Sample): Case {
  const holds = holding(labels);
  const options = contenders.map((finding, at) => ({
    features: features[at] ?? {},
    isRight: labels.needs !== 'nothing' && holds(textOf(finding.say())),
  }));
  return { options: [...options, { features: {}, isRight: !options.some(({ isRight }) => isRight) }] };
}

const choiceOf = ({ contenders, found, features }: Sample, ranking: Numbers): Choice | undefined =>
  found && choose(contenders, found, ranking, features);

const OUTCOMES = ['right', 'unanswerable'] as const;

/** Each outcome has the choice's features under its own name. */
function outcomeCase({ sample, choice }: Tried): Case[] {
  if (!choice || !isWeighed(sample)) return [];
  const isRight = holding(sample.labels)(replyOf(answerFrom(choice, 1)).answer);
  const outcome = sample.labels.needs === 'nothing' ? 'unanswerable' : isRight ? 'right' : 'wrong';
  const options = OUTCOMES.map((one) => ({
    features: addFeatures({}, choice.features, `${one} `),
    isRight: one === outcome,
  }));
  return [{ options: [...options, { features: {}, isRight: outcome === 'wrong' }] }];
}

function certaintyFrom(tried: Tried[]): Omit<Weights, 'ranking'> {
  const all = Object.entries(fitterFor(tried.flatMap(outcomeCase), DECAY.certainty)());
  const weightsOf = (outcome: string): Numbers =>
    Object.fromEntries(
      all.flatMap(([name, weight]) => (name.startsWith(outcome) ? [[name.slice(outcome.length + 1), weight]] : [])),
    );
  return { right: weightsOf('right'), unanswerable: weightsOf('unanswerable') };
}

/** The weights from all samples, and each sample's answer under weights from other households. */
export function fitAnswers(samples: readonly Sample[]): { weights: Weights; tried: Tried[] } {
  const households = [...new Set(samples.map(({ household }) => household))];
  const foldOf = ({ household }: Sample): number => households.indexOf(household) % FOLDS;
  const folds = Array.from({ length: FOLDS }, (_, fold) => fold);
  const weighed = samples.filter(isWeighed);
  const fitRanking = fitterFor(weighed.map(caseOf), DECAY.ranking);
  const rankings = folds.map((fold) => fitRanking((at) => weighed[at] !== undefined && foldOf(weighed[at]) !== fold));

  // Certainty is learned from choices that were made without the household's own questions.
  const chosen = samples.map((sample): Tried => ({ sample, choice: choiceOf(sample, rankings[foldOf(sample)] ?? {}) }));
  const certainties = folds.map((fold) => certaintyFrom(chosen.filter(({ sample }) => foldOf(sample) !== fold)));
  const tried = chosen.map(({ sample, choice }): Tried => {
    if (!choice || !sample.found) return { sample, draft: sample.fixed };
    const confidence = confidenceOf(choice, sample.found, certainties[foldOf(sample)] ?? NONE);
    return { sample, choice, draft: confidence > 0 ? answerFrom(choice, confidence) : null };
  });
  return { weights: { ranking: fitRanking(), ...certaintyFrom(chosen) }, tried };
}
