// A paper of an own type has its name as the field `own_type`, and as `type` the built-in one that all rules read.
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { OwnType } from '#schema/library/own-kinds.ts';
import { parseTypedValue } from '../../language/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { listedFor } from '../access.ts';
import { documents, ownTypes } from '../tables.ts';
import { type EnteredValues, parseValues } from './parse-values.ts';

/** Those that were set up, and any others on papers that the viewer sees. */
export async function listOwnTypes({ db, viewer, language }: Scope): Promise<OwnType[]> {
  const [setUp, used] = await Promise.all([
    db.select().from(ownTypes).where(eq(ownTypes.householdId, viewer.householdId)),
    db.all<{ name: string; count: number }>(sql`
      select own_type as name, count(*) as count from ${documents} indexed by documents_by_own_type
      where ${and(listedFor(viewer), isNotNull(documents.ownType))} group by 1`),
  ]);
  const types = new Map<string, OwnType>(
    setUp.map(({ name, behavesLike }) => [name, { name, behaves_like: behavesLike, documents: 0 }]),
  );
  for (const { name, count } of used)
    types.set(name, { name, behaves_like: null, ...types.get(name), documents: count });
  return [...types.values()].sort((a, b) => a.name.localeCompare(b.name, language));
}

export function builtInType(name: string): string | undefined {
  const parsed = parseTypedValue('type', name, 'de');
  return 'value' in parsed ? parsed.value : undefined;
}

export async function findOwnType(scope: Scope, typed: string): Promise<OwnType | undefined> {
  const [name, all] = [typed.normalize().trim(), await listOwnTypes(scope)];
  return all.find((one) => one.name === name) ?? all.find((one) => one.name.toLowerCase() === name.toLowerCase());
}

/** As `parseValues`, where the type may be an own one too. To choose a built-in type takes the own one away. */
export async function parseEntries(scope: Scope, typed: EnteredValues, currency?: string): Promise<EnteredValues> {
  const { own_type: ownName, ...others } = typed;
  const name = ownName ?? typed.type;
  const own = name && !builtInType(name) ? await findOwnType(scope, name) : undefined;
  const type = own ? (own.behaves_like ?? undefined) : name;
  const values = parseValues({ ...others, type }, scope.language, currency);
  return name === undefined && ownName === undefined ? values : { ...values, own_type: own?.name ?? null };
}
