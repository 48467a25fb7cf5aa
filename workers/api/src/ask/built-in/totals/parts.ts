// "Zahnarzt und Werkstatt zusammen?": each is answered by itself, and code adds them up.
import { factKind } from '../cues/fact-kinds.ts';
import { plainText, quoted, showCents } from '../plain-text.ts';
import { type Query, readQuery } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { DraftAnswer, DraftStatement } from '../types.ts';
import { LIKELY } from '../weighing/verdict.ts';
import type { Choice } from '../weighing/weigh.ts';

const MOST_PARTS = 5;
const JOINT = /[,:;?+] ?| - | (?:und|plus|sowie|and) /i;
const ADDS = /zusammen|insgesamt| plus |together|combined|in total/i;

/** The things that a question wants added, each as a question for its sum. None if it names fewer than two. */
export function partsOf(query: Query): Query[] {
  const { text, language, period, intents, figure } = query;
  if (figure !== 'amount' || !ADDS.test(text) || intents.has('difference')) return [];
  const timeless = period ? text.slice(0, period.start) + text.slice(period.end) : text;
  const kept = [...intents].filter((intent) => intent !== 'total' || intents.has('paid'));
  const parts = timeless
    .split(JOINT)
    .map((part) => readQuery({ text: part, language }, query))
    .filter(({ hasSubject }) => hasSubject)
    .map((part): Query => ({
      ...part,
      fact: factKind('price'),
      figure,
      intents: new Set(kept),
      ranges: intents.has('paid') || intents.has('spent') ? query.ranges : [],
    }));
  return parts.length > 1 && parts.length <= MOST_PARTS ? parts : [];
}

/** Null unless each part has a sum of its own, and all in one currency. */
export function addUp(
  parts: readonly { draft: DraftAnswer | null; choice?: Choice }[],
  { language }: Query,
): DraftAnswer | null {
  const sums = parts.flatMap(({ draft, choice }) =>
    draft && draft.confidence >= LIKELY && choice?.best.money
      ? [{ ...choice.best.money, best: choice.best, draft }]
      : [],
  );
  const isDistinct = new Set(sums.map(({ cents }) => cents)).size === parts.length;
  const [first] = sums;
  if (!first || !isDistinct || sums.some(({ currency }) => currency !== first.currency)) return null;
  const show = (cents: number): string => showCents(cents, first.currency, language);
  const items = sums.map(({ best, cents }): DraftStatement => {
    const [source] = best.say().flatMap(({ sources }) => sources);
    return {
      text: `${best.party ? plainText(best.party) : quoted(best.papers[0]?.document.title ?? '', language)}: ${show(cents)}`,
      sources: source ? [source] : [],
      layout: 'item',
    };
  });
  const total = { text: TEXTS[language].together(show(sums.reduce((sum, { cents }) => sum + cents, 0))), sources: [] };
  return {
    statements: [total, ...items],
    // Each part is a guess of its own, and so is where the parts begin.
    confidence: sums.reduce((chance, { draft }) => chance * draft.confidence, 0.8),
  };
}
