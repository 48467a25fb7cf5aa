// A field is a name of own values, with their kind. One that nobody set up shows only to those who see a paper with it.
import { eq, sql } from 'drizzle-orm';
import type { ValueKind } from '#schema/documents/own-values.ts';
import type { TypedOwnValue } from '#schema/library/filing.ts';
import type { OwnField, OwnFieldDefinition } from '#schema/library/own-kinds.ts';
import { documents, listedFor } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { byName, keyOfName, type ValueChange } from '../apply-refiling.ts';
import { ownFields } from '../tables.ts';
import { noChoices, notOfKind, otherKind } from './errors.ts';
import { parseOwnValue } from './parse-own-value.ts';

interface Use {
  name: string;
  kind: ValueKind | null;
  choice: string | null;
  count: number;
}

/** Those with a kind first, and then the most frequent. */
const usesOf = ({ db, viewer }: Scope): Promise<Use[]> =>
  db.all(sql`
    select value ->> 'name' as name, value ->> 'kind' as kind,
      iif(value ->> 'kind' = 'choice', value ->> 'value', null) as choice, count(*) as count
    from ${documents} indexed by documents_with_own_values cross join json_each(${documents.ownValues})
    where ${listedFor(viewer)} and ${documents.ownValues} <> '[]' group by 1, 2, 3 order by kind is null, count desc`);

function fieldsFrom(setUp: OwnFieldDefinition[], uses: Use[]): OwnField[] {
  const fields = new Map<string, OwnField>(
    setUp.map(({ name, kind, choices }) => [keyOfName(name), { name, kind, choices, is_set_up: true, documents: 0 }]),
  );
  for (const { name, kind, choice, count } of uses) {
    const key = keyOfName(name);
    const field = fields.get(key) ?? { name, kind: kind ?? 'text', choices: [], is_set_up: false, documents: 0 };
    const isNewChoice = choice !== null && field.kind === 'choice' && !field.choices.includes(choice);
    const choices = isNewChoice ? [...field.choices, choice] : field.choices;
    fields.set(key, { ...field, choices, documents: field.documents + count });
  }
  return [...fields.values()].sort((a, b) => byName(a.name, b.name));
}

export const listOwnFields = async (scope: Scope): Promise<OwnField[]> =>
  fieldsFrom(
    ...(await Promise.all([
      scope.db.select().from(ownFields).where(eq(ownFields.householdId, scope.viewer.householdId)),
      usesOf(scope),
    ])),
  );

export const named = (fields: OwnField[], name: string): OwnField | undefined =>
  fields.find((field) => keyOfName(field.name) === keyOfName(name));

/** Turns values as people type them into their stored form, or says what was expected. */
export async function parseOwnValues(scope: Scope, typed: TypedOwnValue[]): Promise<ValueChange[]> {
  const fields = typed.some(({ value }) => value !== null) ? await listOwnFields(scope) : [];
  return typed.map(({ name, value: given, kind: asked }) => {
    if (given === null) return { name, value: null };
    const found = named(fields, name);
    const known = found && (found.is_set_up || found.kind !== 'text') ? found : undefined;
    if (known && asked && asked !== known.kind) throw otherKind(known);
    if (!known && asked === 'choice') throw noChoices();
    const field = known ?? { name, kind: asked ?? 'text', choices: [] };
    const value = parseOwnValue(given, field, scope.language);
    if (value === undefined) throw notOfKind(field);
    return { name: field.name, value, kind: field.kind };
  });
}
