import { passageFeatures } from '../../workers/api/src/library/search/index.ts';
import { fitterFor } from './fit-choices.ts';
import { holding, type Sample } from './samples.ts';

/** Strong, so that each feature keeps a share: passages of other kinds of text are ranked too. */
const DECAY = 8;

/** The shares that a passage's features have in its score. They add up to 1, and none is negative. */
export function fitPassages(samples: readonly Sample[]): Record<string, number> {
  const cases = samples.flatMap(({ labels, found }) => {
    if (!found || labels.needs !== 'quote') return [];
    const holds = holding(labels);
    const { passages, queryTerms } = found.ranking;
    const options = passages.map((passage) => ({
      features: passageFeatures(passage, queryTerms),
      isRight: holds(passage.text),
    }));
    return options.some(({ isRight }) => isRight) ? [{ options }] : [];
  });
  const weights = Object.entries(fitterFor(cases, DECAY)()).map(
    ([name, weight]) => [name, Math.max(0, weight)] as const,
  );
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(weights.map(([name, weight]) => [name, Number((weight / total).toFixed(2))]));
}
