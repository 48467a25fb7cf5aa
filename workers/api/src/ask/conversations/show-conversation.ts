import { and } from 'drizzle-orm';
import type { Conversation, Turn } from '#schema/ask/ask.ts';
import { toIeee } from '#schema/ask/citation-styles.ts';
import { documents, documentStore, hasIdAmong, openTo } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { describerFor } from '../sources/details.ts';
import { conversationRow, turnsOf } from './store.ts';

async function openAmong({ db, viewer }: Scope, ids: string[]): Promise<Set<string>> {
  const rows = await db
    .select({ id: documents.id })
    .from(documents)
    .where(and(hasIdAmong(ids), openTo(viewer)));
  return new Set(rows.map(({ id }) => id));
}

/**
 * A conversation with its answers. Its sources are named as they are now, so that an edited author or title shows in
 * old answers too. An answer is withheld while the viewer cannot open one of them, and so are suggestions
 * and the reading.
 */
export async function showConversation(scope: Scope, id: string): Promise<Conversation> {
  const row = await conversationRow(scope, id);
  const stored = await turnsOf(scope, row);
  const cited = stored.flatMap(({ reply }) => reply?.sources_metadata.map((source) => source.document_id) ?? []);
  const suggestedFrom = row.suggestedFrom ?? [];
  const open = await openAmong(scope, [...new Set([...cited, ...suggestedFrom])]);
  const latest = suggestedFrom.every((one) => open.has(one)) ? row : undefined;
  const describe = await describerFor(scope, await documentStore(scope).byIds([...new Set(cited)]));

  const turns = stored.map(({ reply: kept, language, ...turn }, index): Turn => {
    const reply = kept?.sources_metadata.every((source) => open.has(source.document_id)) ? kept : null;
    const sources = reply?.sources_metadata.map((source) => ({ id: source.id, ...describe(source, language) })) ?? [];
    const current = {
      sources_metadata: sources,
      sources: sources.map((source) => toIeee(source, language)),
      suggestions: (index === stored.length - 1 && latest?.suggestions) || [],
      reading: (index === stored.length - 1 && latest?.reading) || undefined,
    };
    return { id: turn.id, question: turn.question, asked_at: turn.askedAt, reply: reply && { ...reply, ...current } };
  });
  return { id, title: row.title, updated_at: row.updatedAt, document_ids: row.documentIds, turns };
}
