// Tags, issuers, types and the names of own values, as the collections that apps expect.
import { and, count, eq, isNull, sql } from 'drizzle-orm';
import type { ValueKind } from '#schema/documents/own-values.ts';
import { DOCUMENT_TYPES } from '#schema/documents/vocabulary.ts';
import { documents, listedFor, listOwnTypes } from '../../documents/index.ts';
import { listOwnFields, listTags } from '../../library/filing/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { isAmong, now } from '../../platform/storage/index.ts';
import { issuerStore } from '../../understanding/fields/index.ts';
import { paperlessError } from './errors.ts';
import { idOf } from './ids.ts';
import { PAPERLESS_LIMITS } from './limits.ts';
import { type NameKind, unusedNames } from './tables.ts';

export interface Name {
  /** As papers store it. */
  name: string;
  label?: string;
  documents: number;
  kind?: ValueKind;
  choices?: string[];
}

/** An app knows one type for a paper. */
export const SHOWN_TYPE = sql<string | null>`coalesce(${documents.ownType}, ${documents.type})`;

async function listTypes(scope: Scope): Promise<Name[]> {
  const { db, viewer, language } = scope;
  const counted = await db
    .select({ type: documents.type, documents: count() })
    .from(documents)
    .where(and(listedFor(viewer), isNull(documents.ownType)))
    .groupBy(documents.type);
  const builtIn = Object.entries(DOCUMENT_TYPES).map(([name, label]) => ({
    name,
    label: label[language],
    documents: counted.find(({ type }) => type === name)?.documents ?? 0,
  }));
  return [...builtIn, ...(await listOwnTypes(scope))];
}

const IN_USE: Record<NameKind, (scope: Scope) => Promise<Name[]>> = {
  tags: listTags,
  correspondents: (scope) => issuerStore(scope).list(''),
  document_types: listTypes,
  custom_fields: listOwnFields,
};

const isOwn = ({ viewer }: Scope, kind: NameKind) =>
  and(eq(unusedNames.userId, viewer.userId), eq(unusedNames.kind, kind));

export async function listNames(scope: Scope, kind: NameKind): Promise<Name[]> {
  const [used, made] = await Promise.all([
    IN_USE[kind](scope),
    scope.db.select().from(unusedNames).where(isOwn(scope, kind)),
  ]);
  const known = new Set(used.map(({ name }) => name));
  return [...used, ...made.filter(({ name }) => !known.has(name)).map(({ name }) => ({ name, documents: 0 }))];
}

/** Gives the one that is known by this name, in any case, or makes it. */
export async function makeName(scope: Scope, kind: NameKind, name: string): Promise<Name> {
  const {
    db,
    viewer: { userId },
  } = scope;
  const known = (await listNames(scope, kind)).find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (known) return known;
  if ((await db.$count(unusedNames, eq(unusedNames.userId, userId))) >= PAPERLESS_LIMITS.unusedNames)
    throw paperlessError('too_many_names');
  await db.insert(unusedNames).values({ userId, kind, name, createdAt: now() }).onConflictDoNothing();
  return { name, documents: 0 };
}

/** Once a paper has a name, it lasts as long as any paper has it. */
export async function markUsed(scope: Scope, kind: NameKind, names: string[]): Promise<void> {
  if (names.length > 0)
    await scope.db.delete(unusedNames).where(and(isOwn(scope, kind), isAmong(unusedNames.name, names)));
}

/** The names to store for these ids. `present` are those that the paper has, and need no looking up. */
export async function namesFor(scope: Scope, kind: NameKind, ids: number[], present: string[] = []): Promise<string[]> {
  const withId = (names: string[], id: number): string[] => names.filter((name) => idOf(name) === id);
  const isAnyNew = ids.some((id) => withId(present, id).length === 0);
  const known = isAnyNew ? (await listNames(scope, kind)).map(({ name }) => name) : [];
  return ids.flatMap((id) => {
    const kept = withId(present, id);
    if (kept.length > 0) return kept;
    const found = withId(known, id);
    if (found.length !== 1) throw paperlessError(found.length > 1 ? 'ambiguous_name' : 'unknown_name');
    return found;
  });
}

export const nameFor = async (scope: Scope, kind: NameKind, id: number | null): Promise<string | null> =>
  id === null ? null : ((await namesFor(scope, kind, [id]))[0] ?? null);
