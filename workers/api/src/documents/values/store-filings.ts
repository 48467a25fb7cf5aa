import { sql } from 'drizzle-orm';
import { showOwnValue } from '#schema/documents/own-values.ts';
import type { Language } from '#schema/language/language.ts';
import type { Scope } from '../../platform/http/index.ts';
import { insertRows, jsonChunks, now, type Statement } from '../../platform/storage/index.ts';
import { reviseDocuments } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { type DocumentRow, documents, type Filing, history } from '../tables.ts';

export interface Refiled {
  stored: DocumentRow;
  filing: Filing;
}

const filingOf = ({ tags, filingNumber, ownValues, notes }: Filing): Filing => ({
  tags,
  filingNumber,
  ownValues,
  notes,
});

const isNewFiling = ({ stored, filing }: Refiled): boolean =>
  JSON.stringify(filingOf(stored)) !== JSON.stringify(filingOf(filing));

/** By the names under which the history lists them. Notes are left out, so that a deleted one is gone. */
const recorded = ({ tags, filingNumber, ownValues }: Filing, language: Language): Map<string, string | null> =>
  new Map([
    ['tags', tags.join(', ') || null],
    ['filing_number', filingNumber?.toString() ?? null],
    ...ownValues.map((own) => [`own:${own.name}`, showOwnValue(own, language)] as const),
  ]);

function historyOf(
  { stored, filing }: Refiled,
  { viewer: { userId }, language }: Scope,
): (typeof history.$inferInsert)[] {
  const [before, after] = [recorded(stored, language), recorded(filing, language)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((field) => ({ field, from: before.get(field) ?? null, to: after.get(field) ?? null }))
    .filter(({ from, to }) => from !== to)
    .map((change) => ({ documentId: stored.id, at: now(), userId, ...change }));
}

/** Stores new filings with their history and index entries, in a handful of statements for any number of documents. */
export function storeFilings(scope: Scope, steps: Steps, all: Refiled[]): Statement[] {
  const refiled = all.filter(isNewFiling);
  if (refiled.length === 0) return [];
  const rows = refiled.map(({ stored, filing }) => ({ ...stored, ...filingOf(filing) }));
  const updates = jsonChunks(rows.map((row) => [row.seq, row.tags, row.filingNumber, row.ownValues, row.notes])).map(
    (chunk) => sql`update ${documents}
      set tags = value -> 1, filing_number = value ->> 2, own_values = value -> 3, notes = value -> 4
      from json_each(${chunk}) where seq = value ->> 0`,
  );
  return [
    ...reviseDocuments(scope, rows, {}),
    ...updates,
    ...insertRows(
      history,
      refiled.flatMap((one) => historyOf(one, scope)),
    ),
    ...steps.flatMap((step) => step.refiled?.(scope, rows) ?? []),
  ];
}
