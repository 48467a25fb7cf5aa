import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { answerSchema } from '#schema/ask/ask.ts';
import { LANGUAGES } from '#schema/language/language.ts';
import { citations, conversations, turns } from '../../ask/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { insertRows, isAmong, type Statement } from '../../platform/storage/index.ts';
import { toRecord, toRow } from '../format/rows.ts';
import { citedSource, count, instant, text } from '../format/values.ts';
import { archiveId, findRows, idSchema, withLocalIds } from '../ids.ts';
import { findDocuments, knownAmong } from './documents/find.ts';
import { listSection, rowsAfter } from './list-section.ts';
import { differing } from './section.ts';

const CONVERSATIONS_PER_PAGE = 50;

const replySchema = answerSchema
  .omit({ suggestions: true, reading: true, sources: true, turn_id: true, conversation_id: true })
  .extend({
    sources_metadata: z.array(citedSource),
    next_steps: z.array(z.object({ text, document_id: idSchema.nullable() })),
  });
type Reply = z.infer<typeof replySchema>;

const turnSchema = z.object({
  id: idSchema,
  asked_at: instant,
  question: text,
  language: z.enum(LANGUAGES),
  facts: count,
  cited_facts: count,
  had_suggestions: z.boolean(),
  citation_clicked: z.boolean(),
  suggestion_clicked: z.boolean(),
  reply: replySchema.nullable(),
});

const schema = z.object({
  id: idSchema,
  title: text,
  document_ids: z.array(idSchema),
  updated_at: instant,
  turns: z.array(turnSchema),
});

type Translate = (id: string) => string | undefined;

const own = ({ viewer }: Scope): SQL | undefined =>
  and(eq(conversations.householdId, viewer.householdId), eq(conversations.userId, viewer.userId));

const namedIn = ({ reply }: { reply: Reply | null }): string[] =>
  [...(reply?.sources_metadata ?? []), ...(reply?.next_steps ?? [])].flatMap((one) => one.document_id ?? []);

/** A reply with the other side's document ids. Null unless all its sources go along, since an answer retells them. */
function translated(reply: Reply | null, translate: Translate): Reply | null {
  if (!reply || !namedIn({ reply }).every(translate)) return null;
  const pointed = <One extends { document_id: string | null }>(one: One): One => ({
    ...one,
    document_id: one.document_id && translate(one.document_id),
  });
  const { answer, answered, statements, engine, model, model_failure, confidence, duration } = reply;
  return {
    answer,
    answered,
    statements,
    engine,
    model,
    model_failure,
    confidence,
    duration,
    sources_metadata: reply.sources_metadata.map(pointed),
    next_steps: reply.next_steps.map(pointed),
  };
}

async function store(scope: Scope, fresh: z.infer<typeof schema>[], translate: Translate): Promise<Statement[]> {
  const { householdId, userId } = scope.viewer;
  const heads = fresh.map((one) => ({
    ...toRow(one),
    documentIds: one.document_ids.flatMap((id) => translate(id) ?? []),
    householdId,
    userId,
  }));
  const given = fresh.flatMap((one) => one.turns.map((turn) => ({ ...toRow(turn), conversationId: one.id })));
  const rows = (await withLocalIds(scope, given)).map((turn) => {
    const reply = translated(turn.reply, translate);
    return { ...turn, reply: reply && { ...reply, turn_id: turn.id, conversation_id: turn.conversationId } };
  });
  const cited = rows.flatMap((turn) => namedIn(turn).map((documentId) => ({ turnId: turn.id, documentId })));
  return [
    ...insertRows(conversations, heads),
    ...insertRows(turns, rows, 'ignore'),
    ...insertRows(citations, cited, 'ignore'),
  ];
}

export const conversationSection = listSection({
  kind: 'conversations',
  label: { de: 'Gespräche', en: 'Conversations' },
  schema,

  async exportRows(scope, after) {
    const { rows, last } = await rowsAfter(scope, conversations, own(scope), after, CONVERSATIONS_PER_PAGE);
    const ids = rows.map(({ id }) => id);
    const asked = await scope.db.select().from(turns).where(isAmong(turns.conversationId, ids)).orderBy(turns.seq);
    const known = await knownAmong(scope, [...rows.flatMap((row) => row.documentIds), ...asked.flatMap(namedIn)]);
    const translate: Translate = (id) => (known.has(id) ? archiveId(id) : undefined);
    const records = rows.map((row) =>
      toRecord(schema, {
        ...row,
        id: archiveId(row.id),
        documentIds: row.documentIds.flatMap((id) => translate(id) ?? []),
        turns: asked
          .filter(({ conversationId }) => conversationId === row.id)
          .map((turn) =>
            toRecord(turnSchema, { ...turn, id: archiveId(turn.id), reply: translated(turn.reply, translate) }),
          ),
      }),
    );
    return { rows: records, last };
  },

  async importItems({ scope }, given) {
    const here = await findRows(scope, conversations, given, own(scope));
    const fresh = await withLocalIds(
      scope,
      given.filter(({ id }) => !here.has(id)),
    );
    const longer = given.filter(({ id, updated_at: at }) => at > (here.get(id)?.updatedAt ?? at));
    const remarks = differing(longer.map(({ title }) => title));
    const found = await findDocuments(
      scope,
      fresh.flatMap((one) => [...one.document_ids, ...one.turns.flatMap(namedIn)]),
    );
    return { statements: await store(scope, fresh, (id) => found.get(id)?.id), added: fresh.length, remarks };
  },
});
