// The household's saved searches follow a renamed tag or merged issuers, and go back when that is undone.
import { and, eq, ne, or } from 'drizzle-orm';
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { Search } from '#schema/library/search.ts';
import { documents, matching } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { insertRows, newId, type Statement } from '../../../platform/storage/index.ts';
import { type BulkEditRow, savedSearches, type SearchBefore } from '../tables.ts';
import { followRenaming } from './follow-renaming.ts';

type Renaming = Extract<BulkChange, { action: 'rename' | 'merge' }>;

const searchesOfHousehold = ({ db, viewer }: Scope) =>
  db.select().from(savedSearches).where(eq(savedSearches.householdId, viewer.householdId));

const namesIn = ({ tag, issuer, issuer_contains }: Search): Search => ({ tag, issuer, issuer_contains });

/** Who else has papers with the old name, and whether those are shared or private. */
export function holdersOf({ db, viewer }: Scope, change: Renaming) {
  return db
    .selectDistinct({ ownerId: documents.ownerId, visibility: documents.visibility })
    .from(documents)
    .where(
      and(
        eq(documents.householdId, viewer.householdId),
        or(eq(documents.visibility, 'household'), ne(documents.ownerId, viewer.userId)),
        matching(change.action === 'rename' ? { tag: change.from } : { issuers: change.from }),
      ),
    );
}

/** The search's name with the new name in brackets, cut to the limit. */
function nameOfCopy(name: string, { into }: Renaming): string {
  const addition = ` (${into.slice(0, FILING_LIMITS.nameLength / 2)})`;
  return name.slice(0, FILING_LIMITS.nameLength - addition.length) + addition;
}

/**
 * Puts the new name into saved searches. Another member's search follows only if shared papers are renamed, or it would
 * tell a private name. Their private papers keep the old name, so one who has such keeps the search, and gets a copy
 * with the new name.
 */
export async function renameInSearches(
  scope: Scope,
  change: BulkChange,
): Promise<{ searchesBefore: SearchBefore[]; statements: Statement[] }> {
  if (change.action !== 'rename' && change.action !== 'merge') return { searchesBefore: [], statements: [] };
  const touched = (await searchesOfHousehold(scope)).filter(({ search }) => followRenaming(search, change));
  const isOwn = ({ userId }: { userId: string }): boolean => userId === scope.viewer.userId;
  const holders = touched.every(isOwn) ? [] : await holdersOf(scope, change);
  const isShared = holders.some(({ visibility }) => visibility === 'household');
  const followed = touched
    .filter((saved) => isShared || isOwn(saved))
    .map((saved) => {
      const isCopy = holders.some(({ ownerId, visibility }) => ownerId === saved.userId && visibility === 'private');
      const row = {
        ...saved,
        ...(isCopy && { id: newId(), name: nameOfCopy(saved.name, change) }),
        search: followRenaming(saved.search, change) ?? saved.search,
      };
      return { row, before: { id: row.id, search: namesIn(saved.search), isCopy } };
    });
  const rows = followed.map(({ row }) => row);
  return {
    searchesBefore: followed.map(({ before }) => before),
    statements: insertRows(savedSearches, rows, 'replace'),
  };
}

/** Undoes `renameInSearches`, except in a search that has been saved anew with other names. */
export async function restoreSearches(scope: Scope, { change, searchesBefore }: BulkEditRow): Promise<Statement[]> {
  const all = searchesBefore.length > 0 ? await searchesOfHousehold(scope) : [];
  return searchesBefore.flatMap(({ id, search, isCopy }) => {
    const current = all.find((one) => one.id === id)?.search;
    const renamed = namesIn(followRenaming(search, change) ?? {});
    if (!current || JSON.stringify(namesIn(current)) !== JSON.stringify(renamed)) return [];
    const isIt = eq(savedSearches.id, id);
    const restored = { search: { ...current, ...namesIn(search) } };
    return isCopy
      ? scope.db.delete(savedSearches).where(isIt)
      : scope.db.update(savedSearches).set(restored).where(isIt);
  });
}
