// How likely it is that the chosen lines answer the question, rather than merely come near it.
import {
  bestOf,
  coverage,
  isPaperworkWord,
  isRequired,
  isYear,
  type Question,
  type WeightedNeed,
} from '../../../search/index.ts';
import type { FactKind } from '../question/fact-kinds.ts';
import type { RatedLine } from './rate-lines.ts';

interface Finding {
  question: Question;
  needs: WeightedNeed[];
  kind: FactKind | undefined;
  best: RatedLine | undefined;
  lines: RatedLine[];
}

const MET = 0.45;
const VERB_OR_ADJECTIVE = { de: /(?:[^u]en|[^iks]t|te|ig|lich|bar|isch|ern|eln)$/, en: /(?:ed|ing|ly|est|ize|ate)$/ };

/** A missing noun, name or number changes what a question is about; a missing verb is mostly other wording. */
function isThing({ key, start, role }: WeightedNeed, { text, language }: Question): boolean {
  const isCased = language === 'de' && /\s\p{Lu}/u.test(text);
  if (/\d/.test(key)) return true;
  if (isCased && start > 0) return /\p{Lu}/u.test(text.charAt(start));
  return role === 'part' || !VERB_OR_ADJECTIVE[language].test(key);
}

export function signsOf({ question, needs, kind, lines }: Finding, best: RatedLine): Record<string, number> {
  const met = bestOf(...lines.map((line) => [line.met, 1] as const));
  const inDocument = bestOf([best.passage.met.document, 1], [best.met, 1]);
  const asked = needs.flatMap((need, at) =>
    isRequired(need) ? [{ ...need, near: met[at] ?? 0, far: inDocument[at] ?? 0 }] : [],
  );
  const total = asked.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const share = (some: typeof asked) => some.reduce((sum, { weight }) => sum + weight, 0) / total;
  const missing = asked.filter(({ far }) => far < MET);
  const things = missing.filter((need) => isThing(need, question));
  const found = asked.filter(({ near }) => near >= MET);
  return {
    near: asked.reduce((sum, { weight, near }) => sum + weight * near, 0) / total,
    far: asked.reduce((sum, { weight, far }) => sum + weight * far, 0) / total,
    own: coverage(best.sentence.strengths, needs),
    things: share(things),
    anyThing: Number(things.length > 0),
    shortThing: things.length > 0 ? 1 / (1 + Math.max(0, new Set(found.map(({ start }) => start)).size - 2)) : 0,
    paperThing: Number(things.some(({ key }) => isPaperworkWord(key))),
    found: Math.log(1 + new Set(found.map(({ start }) => start)).size),
    words: Math.log(1 + new Set(best.sentence.matches.map(({ need }) => needs[need]?.start)).size),
    year: Number(missing.some(({ key }) => isYear(key))),
    noFact: Number(kind !== undefined && !lines.some(({ hasFact }) => hasFact)),
    prose: Math.log(20 + best.sentence.text.length) - 4,
  };
}

export function certaintyOf(finding: Finding): number {
  if (!finding.best) return 0;
  const signs = signsOf(finding, finding.best);
  return Math.min(0.95, (signs.near ?? 0) + 0.1 - (signs.things ?? 0) * 0.5);
}
