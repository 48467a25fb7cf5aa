import { and, eq } from 'drizzle-orm';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { FieldToSave } from '#schema/library/own-kinds.ts';
import { documents, knownTo, matching, type Steps } from '../../../documents/index.ts';
import { notFound, type Scope } from '../../../platform/http/index.ts';
import { commit, insertRows } from '../../../platform/storage/index.ts';
import { keyOfName, spelledAsKnown } from '../apply-refiling.ts';
import { startEdit } from '../bulk/run.ts';
import { renameFieldInRules } from '../rules/renamed-rules.ts';
import { ownFields } from '../tables.ts';
import { noChoices, otherKind, tooMany } from './errors.ts';
import { listOwnFields, named } from './fields.ts';
import { followInSearches } from './follow-in-searches.ts';

const FIELD = { de: 'Dieses Feld', en: 'This field' };

const removal = ({ db, viewer }: Scope, name: string) =>
  db.delete(ownFields).where(and(eq(ownFields.householdId, viewer.householdId), eq(ownFields.key, keyOfName(name))));

/** Sets a field up for the household, or changes it. Texts that papers have under its name stay as they are. */
export async function saveOwnField(scope: Scope, steps: Steps, given: FieldToSave): Promise<void> {
  const { name, kind, choices: typed, former_name: formerName } = given;
  const fields = await listOwnFields(scope);
  const [former, namesake] = [named(fields, formerName ?? name), named(fields, name)];
  if (formerName && !former) throw notFound(FIELD);
  if (namesake && namesake !== former) throw otherKind(namesake);
  if (former && former.documents > 0 && ![kind, 'text'].includes(former.kind)) throw otherKind(former);
  if (kind === 'choice' && typed.length === 0) throw noChoices();
  if (!former?.is_set_up && fields.filter((field) => field.is_set_up).length >= FILING_LIMITS.ownFields)
    throw tooMany(FILING_LIMITS.ownFields, { de: 'eigene Felder', en: 'own fields' });

  const choices = kind === 'choice' ? [...new Set(spelledAsKnown(typed, typed))] : [];
  const row = { householdId: scope.viewer.householdId, key: keyOfName(name), name, kind, choices };
  const from = former?.name ?? name;
  await commit(scope.db, [
    removal(scope, from),
    ...insertRows(ownFields, [row], 'replace'),
    followInSearches(scope, 'field', from, name),
    ...(await renameFieldInRules(scope, from, name)),
  ]);
  const chosen = and(knownTo(scope.viewer), matching({ field: from }));
  if (from !== name && (await scope.db.$count(documents, chosen)) > 0)
    await startEdit(scope, steps, { action: 'rename_field', from, into: name }, chosen);
}

/** Papers keep their values. */
export async function deleteOwnField(scope: Scope, name: string): Promise<void> {
  const { meta } = await removal(scope, name);
  if (meta.changes === 0) throw notFound(FIELD);
}
