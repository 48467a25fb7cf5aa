// Setting own types up. Their papers follow through a bulk edit.
import { and, eq } from 'drizzle-orm';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { OwnType, TypeToSave } from '#schema/library/own-kinds.ts';
import { builtInType, documents, findOwnType, knownTo, ownTypes, type Steps } from '../../../documents/index.ts';
import { notFound, type Scope } from '../../../platform/http/index.ts';
import { commit, insertRows } from '../../../platform/storage/index.ts';
import { keyOfName } from '../apply-refiling.ts';
import { startEdit } from '../bulk/run.ts';
import { renameTypeInRules } from '../rules/renamed-rules.ts';
import { tooMany, typeNameTaken } from './errors.ts';
import { followInSearches } from './follow-in-searches.ts';

const isOurs = ({ viewer }: Scope) => eq(ownTypes.householdId, viewer.householdId);

const removal = (scope: Scope, name: string) =>
  scope.db.delete(ownTypes).where(and(isOurs(scope), eq(ownTypes.key, keyOfName(name))));

async function getOwnType(scope: Scope, name: string): Promise<OwnType> {
  const type = await findOwnType(scope, name);
  if (!type) throw notFound({ de: 'Diese Art', en: 'This type' });
  return type;
}

/** Also in the trash, or an old name would come back with a restored document. */
async function retype(scope: Scope, steps: Steps, from: string, into: string | null): Promise<void> {
  const chosen = and(knownTo(scope.viewer), eq(documents.ownType, from), eq(documents.isReplaced, false));
  if ((await scope.db.$count(documents, chosen)) > 0)
    await startEdit(scope, steps, { action: 'set', field: 'own_type', value: into }, chosen);
}

export async function saveOwnType(scope: Scope, steps: Steps, given: TypeToSave): Promise<void> {
  const { name, behaves_like: behavesLike, former_name: formerName } = given;
  const former = formerName === undefined ? undefined : await getOwnType(scope, formerName);
  const namesake = await findOwnType(scope, name);
  if (builtInType(name) || (namesake && keyOfName(namesake.name) !== keyOfName(former?.name ?? '')))
    throw typeNameTaken(name);
  const setUp = await scope.db.select().from(ownTypes).where(isOurs(scope));
  if (setUp.filter((type) => type.name !== former?.name).length >= FILING_LIMITS.ownTypes)
    throw tooMany(FILING_LIMITS.ownTypes, { de: 'eigene Arten', en: 'own types' });
  const row = { householdId: scope.viewer.householdId, key: keyOfName(name), name, behavesLike };
  await commit(scope.db, [
    ...(former
      ? [
          removal(scope, former.name),
          followInSearches(scope, 'type', former.name, name),
          ...renameTypeInRules(scope, former.name, name, ['conditions', 'actions']),
        ]
      : []),
    ...insertRows(ownTypes, [row], 'replace'),
  ]);
  if (former && (former.name !== name || former.behaves_like !== behavesLike))
    await retype(scope, steps, former.name, name);
}

/** Its papers keep the built-in type that they have. */
export async function deleteOwnType(scope: Scope, steps: Steps, name: string): Promise<void> {
  const type = await getOwnType(scope, name);
  await retype(scope, steps, type.name, null);
  await commit(scope.db, [
    removal(scope, type.name),
    ...(type.behaves_like ? renameTypeInRules(scope, type.name, type.behaves_like, ['actions']) : []),
  ]);
}
