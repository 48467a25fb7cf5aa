import { eq } from 'drizzle-orm';
import type { AskRequest } from '#schema/ask/ask.ts';
import type { Language } from '#schema/language/language.ts';
import { wallClock } from '#schema/language/wall-clock.ts';
import { households } from '../accounts/index.ts';
import { documentStore } from '../documents/index.ts';
import { detectLanguage } from '../language/words/index.ts';
import { ApiError, type Scope } from '../platform/http/index.ts';
import { newId } from '../platform/storage/index.ts';
import type { Household, Inquiry } from './built-in/index.ts';
import { conversationRow, noSuchTurn, questionsOf } from './conversations/store.ts';

const MOST_TURNS = 100;

/** A question that has been accepted, with its place in a conversation. */
export interface PendingTurn {
  id: string;
  conversationId: string;
  replacesTurnId: string | null;
  inquiry: Inquiry;
  household: Household;
  /** The question's, and so the answer's. */
  language: Language;
  began: number;
}

const TOO_MANY_TURNS = {
  de: `Ein Gespräch fasst höchstens ${MOST_TURNS} Fragen. Bitte beginnen Sie ein neues.`,
  en: `A conversation holds ${MOST_TURNS} questions at most. Please begin a new one.`,
};

const DOCUMENT_GONE = {
  de: 'Eines der gewählten Dokumente gibt es nicht mehr. Bitte nehmen Sie es aus der Auswahl.',
  en: 'One of the chosen documents no longer exists. Please take it out of the selection.',
};

async function requireDocuments(scope: Scope, ids: string[]): Promise<void> {
  const found = ids.length ? await documentStore(scope).byIds(ids) : [];
  const missing = ids.filter((id) => !found.some((document) => document.id === id));
  if (missing.length)
    throw new ApiError('NOT_FOUND', DOCUMENT_GONE, { reason: 'unknown_document', document_ids: missing });
}

async function householdOf({ db, viewer }: Scope): Promise<Household> {
  const row = await db.select().from(households).where(eq(households.id, viewer.householdId)).get();
  return { today: wallClock(Date.now(), row?.timeZone ?? 'UTC').date, names: row?.names ?? [] };
}

/** Accepts a question, and refuses all that can be refused before an answer begins to stream. */
export async function openTurn(scope: Scope, asked: AskRequest): Promise<PendingTurn> {
  const began = Date.now();
  const conversation = asked.conversation_id ? await conversationRow(scope, asked.conversation_id) : undefined;
  const all = conversation ? await questionsOf(scope, conversation) : [];
  const earlier = all.filter(({ id }) => id !== asked.replaces_turn_id);
  if (asked.replaces_turn_id && earlier.length === all.length) throw noSuchTurn();
  if (earlier.length >= MOST_TURNS) throw new ApiError('CONFLICT', TOO_MANY_TURNS, { reason: 'conversation_full' });

  const documentIds = [...new Set(asked.document_ids ?? conversation?.documentIds)];
  const correction = asked.correction ?? undefined;
  const meant = correction?.document_id ? [correction.document_id] : [];
  const [household] = await Promise.all([householdOf(scope), requireDocuments(scope, [...documentIds, ...meant])]);
  const question = asked.question.normalize('NFC');
  const lastAnswered = earlier.findLastIndex(({ cited }) => cited.length > 0);
  return {
    id: newId(),
    conversationId: conversation?.id ?? newId(),
    replacesTurnId: asked.replaces_turn_id ?? null,
    inquiry: {
      question,
      earlierQuestions: earlier.map((turn) => turn.question),
      atHand: earlier[lastAnswered]?.cited,
      unanswered: earlier.slice(lastAnswered + 1).map((turn) => turn.question),
      correction,
      documentIds: documentIds.length ? documentIds : undefined,
    },
    household,
    language: detectLanguage(question, detectLanguage(earlier.at(-1)?.question ?? '', scope.language)),
    began,
  };
}
