// Finds weights under which the right one of several options is the likeliest: a softmax over their features.
import { minimize } from './minimize.ts';

type Numbers = Record<string, number>;

/** An option without features has the score 0. At least one of a case's options is right. */
export interface Case {
  options: { features: Numbers; isRight: boolean }[];
}

/** A feature that fewer cases have gets no weight. */
const FEWEST_CASES = 6;
const DECIMALS = 2;

function namesIn(cases: readonly Case[]): string[] {
  const counts = new Map<string, number>();
  for (const { options } of cases) {
    const names = new Set<string>();
    for (const { features } of options) for (const name in features) names.add(name);
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].flatMap(([name, count]) => (count >= FEWEST_CASES ? name : [])).sort();
}

/** Gives a function that fits the cases, or those at some positions. */
export function fitterFor(cases: readonly Case[], decay: number): (isUsed?: (at: number) => boolean) => Numbers {
  const names = namesIn(cases);
  const indexOf = new Map(names.map((name, at) => [name, at]));
  const packed = cases.map(({ options }) =>
    options.map(({ features, isRight }) => {
      const known = Object.keys(features).filter((name) => indexOf.has(name));
      return {
        isRight,
        indexes: Int32Array.from(known, (name) => indexOf.get(name) ?? 0),
        values: Float64Array.from(known, (name) => features[name] ?? 0),
        odds: 0,
      };
    }),
  );

  function loss(used: typeof packed, point: Float64Array, slope: Float64Array): number {
    let sum = 0;
    for (const options of used) {
      let [all, right] = [0, 0];
      for (const option of options) {
        const { indexes, values } = option;
        let score = 0;
        for (let at = 0; at < indexes.length; at++) score += (point[indexes[at] ?? 0] ?? 0) * (values[at] ?? 0);
        option.odds = Math.exp(score);
        all += option.odds;
        if (option.isRight) right += option.odds;
      }
      sum += Math.log(all / right);
      for (const { indexes, values, odds, isRight } of options) {
        const pull = odds / all - (isRight ? odds / right : 0);
        if (Math.abs(pull) < 1e-5) continue;
        for (let at = 0; at < indexes.length; at++) {
          const index = indexes[at] ?? 0;
          slope[index] = (slope[index] ?? 0) + pull * (values[at] ?? 0);
        }
      }
    }
    return sum;
  }

  return (isUsed = () => true) => {
    const used = packed.filter((_, at) => isUsed(at));
    const point = minimize((one, slope) => loss(used, one, slope), names.length, decay);
    return Object.fromEntries(
      names
        .map((name, at) => [name, Number(point[at]?.toFixed(DECIMALS))] as const)
        .filter(([, weight]) => weight !== 0),
    );
  };
}
