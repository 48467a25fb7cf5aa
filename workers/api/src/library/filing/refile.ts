// Changes to the filing of one document.
import { eq } from 'drizzle-orm';
import type { DocumentNote } from '#schema/documents/filing.ts';
import type { Refiling } from '#schema/library/filing.ts';
import { users } from '../../accounts/index.ts';
import { documentStore, type Filing, type Steps, storeFilings } from '../../documents/index.ts';
import { notFound, type Scope } from '../../platform/http/index.ts';
import { commit, newId, now, retryIfStale } from '../../platform/storage/index.ts';
import { retag, withValues } from './apply-refiling.ts';
import { withinLimits } from './errors.ts';
import { claimNumber, nextNumber } from './filing-numbers.ts';
import { parseOwnValues } from './own/fields.ts';
import { spelledAsInArchive } from './tags.ts';

type FilingChange = (filing: Filing) => Partial<Filing> | Promise<Partial<Filing>>;

const changeFiling = (scope: Scope, steps: Steps, id: string, changeOf: FilingChange): Promise<void> =>
  retryIfStale('revision', async () => {
    const stored = await documentStore(scope).editable(id);
    const filing = withinLimits(stored, { ...stored, ...(await changeOf(stored)) });
    const number = filing.filingNumber;
    const claims = number === null || number === stored.filingNumber ? [] : [await claimNumber(scope, stored, number)];
    await commit(scope.db, [...claims, ...storeFilings(scope, steps, [{ stored, filing }])]);
  });

export async function refile(scope: Scope, steps: Steps, id: string, refiling: Refiling): Promise<void> {
  const { tags: all, add_tags: add = [], remove_tags: remove = [], filing_number: number } = refiling;
  const added = await spelledAsInArchive(scope, [...(all ?? []), ...add]);
  const values = await parseOwnValues(scope, refiling.own_values ?? []);
  await changeFiling(scope, steps, id, async ({ tags, filingNumber, ownValues }) => ({
    tags: retag(tags, added, all ? tags : remove),
    ...(number !== undefined && {
      filingNumber: number === 'next' ? (filingNumber ?? (await nextNumber(scope))) : number,
    }),
    ownValues: withValues(ownValues, values),
  }));
}

export async function addNote(scope: Scope, steps: Steps, id: string, text: string): Promise<void> {
  const author = await scope.db.select({ name: users.name }).from(users).where(eq(users.id, scope.viewer.userId)).get();
  const note: DocumentNote = { id: newId(), text, author: author?.name || null, created_at: now() };
  await changeFiling(scope, steps, id, ({ notes }) => ({ notes: [...notes, note] }));
}

/** Changes a note's text, or deletes the note if that is null. */
export const rewriteNote = (
  scope: Scope,
  steps: Steps,
  id: string,
  noteId: string,
  text: string | null,
): Promise<void> =>
  changeFiling(scope, steps, id, ({ notes }) => {
    const place = notes.findIndex((note) => note.id === noteId);
    const note = notes[place];
    if (!note) throw notFound({ de: 'Diese Notiz', en: 'This note' });
    return { notes: text === null ? notes.toSpliced(place, 1) : notes.with(place, { ...note, text }) };
  });
