import type { Reading } from '#schema/ask/ask.ts';
import type { Asks } from '#schema/ask/reading.ts';
import type { Ranking } from '../../library/search/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { find, type Found, rankFor } from './findings/find.ts';
import { mayMeanOneBill, namesAnother, namesOnlyAnother } from './follow-ups/at-hand.ts';
import { namesSubject, termsOf } from './papers/terms.ts';
import { quoted } from './plain-text.ts';
import { type Query, readQuery } from './question/query.ts';
import { pointsBack, type ResolvedQuestion, resolveQuestion } from './question/resolve.ts';
import { addUp, partsOf } from './totals/parts.ts';
import { answerOfArchive, askedOfArchive, CERTAINTY_OF_SUMS } from './totals/whole-archive.ts';
import type { DraftAnswer, Household, Inquiry } from './types.ts';
import { answerFrom, confidenceOf, readingOf } from './weighing/verdict.ts';
import { type Choice, choose, contendersAmong } from './weighing/weigh.ts';
import WEIGHTS from './weighing/weights.json' with { type: 'json' };

export interface Attempt {
  /** Null when the papers do not say. */
  draft: DraftAnswer | null;
  /** What it was chosen from. A sum over the whole archive has none. */
  found?: Found;
  choice?: Choice;
  reading?: Reading;
  /** Only some papers were asked. */
  isLimited?: boolean;
}

/** An answer that cites more papers than this is a list, and puts none of them at hand. */
const MOST_AT_HAND = 4;

/** The papers that a question is limited to. `isKnown`: the user has pointed to them for this very question. */
interface Within {
  ids?: readonly string[];
  isKnown?: boolean;
}

async function answerWithin(scope: Scope, query: Query, { ids, isKnown }: Within, ranking?: Ranking): Promise<Attempt> {
  const found = await find(scope, query, ranking ?? (await rankFor(scope, query, ids)), ids);
  const choice = choose(contendersAmong(found.findings), found, WEIGHTS.ranking);
  const confidence = choice ? confidenceOf(choice, found, WEIGHTS, isKnown) : 0;
  const draft = choice && confidence > 0 ? answerFrom(choice, confidence) : null;
  const unanswered = query.asks && { asks: query.asks, about: null, period: query.ranges, other_papers: [] };
  return {
    draft,
    reading: choice ? readingOf(choice, draft !== null) : unanswered,
    found,
    choice,
    isLimited: ids !== undefined,
  };
}

async function workOut(scope: Scope, query: Query, asks: Asks, documentIds?: readonly string[]): Promise<Attempt> {
  const terms = query.hasSubject ? termsOf(query, (await rankFor(scope, query, documentIds)).queryTerms) : undefined;
  const subject = terms?.filter(namesSubject);
  const about = [...new Set(subject?.map(({ start, end }) => query.text.slice(start, end)))].join(' ') || null;
  const whole = await answerOfArchive({ scope, query, documentIds, subject }, asks);
  const draft = whole && query.isPeriodPartial ? { ...whole, confidence: CERTAINTY_OF_SUMS.withDoubts } : whole;
  return { draft, reading: { asks, about, period: query.ranges, other_papers: [] } };
}

/** The papers whose title the question quotes, and the question without that. */
function quotedPapers(
  question: ResolvedQuestion,
  { passages }: Ranking,
): { ids: string[]; rest: ResolvedQuestion } | undefined {
  const named = passages.flatMap(({ document: { id, title } }) => {
    const words = quoted(title, question.language).slice(1, -1);
    const at = question.text.indexOf(words);
    return at > 0 && /["„“]/.test(question.text.charAt(at - 1)) && /["“”]/.test(question.text.charAt(at + words.length))
      ? [{ id, words }]
      : [];
  });
  const [first] = named;
  return (
    first && {
      ids: [...new Set(named.map(({ id }) => id))],
      rest: { text: question.text.replace(first.words, ''), language: question.language },
    }
  );
}

/** Answers without a model. */
export async function answerBuiltIn(scope: Scope, inquiry: Inquiry, household: Household): Promise<Attempt> {
  const { correction } = inquiry;
  const question = resolveQuestion(inquiry, scope.language, household.today);
  const query = readQuery(question, household, correction);
  const chosen = correction?.document_id ? [correction.document_id] : inquiry.documentIds;
  const cited = inquiry.atHand?.filter((id) => chosen?.includes(id) ?? true) ?? [];
  const hasMovedOn =
    question.points === 'away' ||
    inquiry.unanswered?.some(
      (text) => readQuery({ text, language: question.language }, household).hasSubject && !pointsBack(text),
    );
  const atHand = cited.length <= MOST_AT_HAND && !hasMovedOn && !correction?.document_id ? cited : [];

  const asks = askedOfArchive(query);
  const alone = { ...query, context: '' };
  if (atHand.length > 0 && question.points === 'back' && query.hasSubject) {
    const ranking = await rankFor(scope, alone, chosen);
    if (namesOnlyAnother(alone, ranking, atHand)) return answerWithin(scope, alone, { ids: chosen }, ranking);
  }
  if (atHand.length > 0 && (question.points === 'back' || (!query.hasSubject && !asks)))
    return answerWithin(scope, alone, { ids: atHand });
  if (atHand.length === 1 && asks && mayMeanOneBill(query)) {
    const near = await answerWithin(scope, { ...alone, asks }, { ids: atHand, isKnown: true });
    if (near.draft && near.choice?.best.kind === 'bill') return near;
  }
  if (asks) return workOut(scope, query, asks, chosen);

  const ranking = await rankFor(scope, query, chosen);
  const titled = quotedPapers(question, ranking);
  if (titled)
    return answerWithin(scope, readQuery(titled.rest, household, correction), { ids: titled.ids, isKnown: true });
  if (atHand.length > 0 && !namesAnother(query, ranking, atHand)) {
    const near = await answerWithin(scope, alone, { ids: atHand });
    if (near.draft) return near;
  }
  const parts = correction?.asks ? [] : partsOf(query);
  const draft = addUp(await Promise.all(parts.map((part) => answerWithin(scope, part, { ids: chosen }))), query);
  if (draft) return { draft, reading: { asks: 'billed', about: null, period: [], other_papers: [] } };
  return answerWithin(scope, query, { ids: chosen, isKnown: correction?.document_id !== undefined }, ranking);
}
