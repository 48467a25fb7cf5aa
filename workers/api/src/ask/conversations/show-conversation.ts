import type { Conversation, Turn } from '#schema/ask.ts';
import { toIeee } from '#schema/citation-styles.ts';
import { documentStore } from '../../documents/index.ts';
import type { Scope } from '../../http/index.ts';
import { describerFor } from '../sources/details.ts';
import { conversationRow, turnsOf } from './store.ts';

/** Its sources are named as they are now, so that an edited author or title shows in old answers too. */
export async function showConversation(scope: Scope, id: string): Promise<Conversation> {
  const row = await conversationRow(scope, id);
  const stored = await turnsOf(scope, row);
  const cited = stored.flatMap(({ reply }) => reply?.sources_metadata.map((source) => source.document_id) ?? []);
  const documents = await documentStore(scope).byIds([...new Set(cited)]);
  const describe = await describerFor(scope, documents);

  const turns = stored.map(({ reply, language, ...turn }, index): Turn => {
    const sources = reply?.sources_metadata.map((source) => ({ id: source.id, ...describe(source, language) })) ?? [];
    const current = {
      sources_metadata: sources,
      sources: sources.map((source) => toIeee(source, language)),
      suggestions: (index === stored.length - 1 && row.suggestions) || [],
    };
    return { id: turn.id, question: turn.question, asked_at: turn.askedAt, reply: reply && { ...reply, ...current } };
  });
  return { id, title: row.title, updated_at: row.updatedAt, document_ids: row.documentIds, turns };
}
