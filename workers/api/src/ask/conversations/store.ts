import { and, count, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Answer, AnswerClick, ConversationSummary } from '#schema/ask/ask.ts';
import type { Language } from '#schema/language/language.ts';
import type { List, Paging } from '#schema/platform/lists.ts';
import { documents } from '../../documents/index.ts';
import { cursorOf, listAt, notFound, type Scope } from '../../platform/http/index.ts';
import { commit, guard, insertRows, isAmong, now, StaleError, type Statement } from '../../platform/storage/index.ts';
import { countFacts } from '../answer-builder.ts';
import { citations, conversations, type StoredReply, turns } from '../tables.ts';

export type ConversationRow = typeof conversations.$inferSelect;

export interface FinishedTurn {
  question: string;
  language: Language;
  documentIds: string[];
  replacesTurnId: string | null;
  answer: Answer;
  suggestedFrom: string[];
}

const own = ({ viewer }: Scope): SQL | undefined =>
  and(eq(conversations.householdId, viewer.householdId), eq(conversations.userId, viewer.userId));

const ownIds = (scope: Scope) => scope.db.select({ id: conversations.id }).from(conversations).where(own(scope));

export const noSuchTurn = (): Error => notFound({ de: 'Diese Antwort', en: 'This answer' });

/** Throws NOT_FOUND. */
export async function conversationRow(scope: Scope, id: string): Promise<ConversationRow> {
  const row = await scope.db
    .select()
    .from(conversations)
    .where(and(own(scope), eq(conversations.id, id)))
    .get();
  if (!row) throw notFound({ de: 'Dieses Gespräch', en: 'This conversation' });
  return row;
}

/** Oldest first. */
export const turnsOf = ({ db }: Scope, { id }: ConversationRow): Promise<(typeof turns.$inferSelect)[]> =>
  db.select().from(turns).where(eq(turns.conversationId, id)).orderBy(turns.seq);

const CITED = sql`(select json_group_array(document_id) from ${citations} where turn_id = turns.id)`.mapWith(
  (json: string): string[] => JSON.parse(json),
);

/** Each with the documents that its answer cites. */
export const questionsOf = (
  { db }: Scope,
  { id }: ConversationRow,
): Promise<{ id: string; question: string; cited: string[] }[]> =>
  db
    .select({ id: turns.id, question: turns.question, cited: CITED })
    .from(turns)
    .where(eq(turns.conversationId, id))
    .orderBy(turns.seq);

export async function listConversations(scope: Scope, paging: Paging): Promise<List<ConversationSummary>> {
  const { db } = scope;
  const [items, [counted]] = await db.batch([
    db
      .select({ id: conversations.id, title: conversations.title, updated_at: conversations.updatedAt })
      .from(conversations)
      .where(own(scope))
      .orderBy(desc(conversations.updatedAt))
      .limit(paging.limit)
      .offset(cursorOf(paging) ?? 0),
    db.select({ total: count() }).from(conversations).where(own(scope)),
  ]);
  return listAt(items, counted?.total ?? 0, paging);
}

const removeTurns = ({ db }: Scope, which: SQL): Statement[] => [
  db.delete(citations).where(inArray(citations.turnId, db.select({ id: turns.id }).from(turns).where(which))),
  db.delete(turns).where(which),
];

export async function removeConversation(scope: Scope, id: string): Promise<void> {
  await conversationRow(scope, id);
  const { db } = scope;
  await commit(db, [
    ...removeTurns(scope, eq(turns.conversationId, id)),
    db.delete(conversations).where(eq(conversations.id, id)),
  ]);
}

function turnStatements(scope: Scope, turn: FinishedTurn, reply: StoredReply | null): Statement[] {
  const { db, viewer } = scope;
  const { question, language, documentIds, replacesTurnId, answer } = turn;
  const latest = {
    documentIds,
    suggestions: reply && answer.suggestions,
    reading: (reply && answer.reading) ?? null,
    suggestedFrom: reply && turn.suggestedFrom,
    updatedAt: now(),
  };
  const { facts, cited } = countFacts(answer.statements);
  return [
    ...(replacesTurnId ? removeTurns(scope, eq(turns.id, replacesTurnId)) : []),
    db
      .insert(conversations)
      .values({
        id: answer.conversation_id,
        householdId: viewer.householdId,
        userId: viewer.userId,
        title: question,
        ...latest,
      })
      .onConflictDoUpdate({ target: conversations.id, set: latest }),
    db.insert(turns).values({
      id: answer.turn_id,
      conversationId: answer.conversation_id,
      askedAt: latest.updatedAt,
      question,
      language,
      facts,
      citedFacts: cited,
      hadSuggestions: answer.suggestions.length > 0,
      reply,
    }),
  ];
}

export async function storeTurn(scope: Scope, turn: FinishedTurn): Promise<void> {
  const { suggestions: _kept, reading: _alsoKept, sources: _derived, ...reply } = turn.answer;
  const ids = [...new Set(reply.sources_metadata.map((source) => source.document_id))];
  try {
    await commit(scope.db, [
      guard('sources', sql`(select count(*) from ${documents} where ${isAmong(documents.id, ids)}) = ${ids.length}`),
      ...turnStatements(scope, turn, reply),
      ...insertRows(
        citations,
        ids.map((documentId) => ({ turnId: reply.turn_id, documentId })),
      ),
    ]);
  } catch (error) {
    if (!(error instanceof StaleError)) throw error;
    // A source was purged while the answer was being written.
    await commit(scope.db, turnStatements(scope, turn, null));
  }
}

export async function recordClick(scope: Scope, turnId: string, { target }: AnswerClick): Promise<void> {
  const updated = await scope.db
    .update(turns)
    .set(target === 'citation' ? { citationClicked: true } : { suggestionClicked: true })
    .where(and(eq(turns.id, turnId), inArray(turns.conversationId, ownIds(scope))))
    .returning({ id: turns.id });
  if (!updated.length) throw noSuchTurn();
}
