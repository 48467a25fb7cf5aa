// The types and fields that the household has set up. Papers hold their own type and their values' kinds themselves.
import { eq } from 'drizzle-orm';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { fieldDefinitionSchema, type OwnFieldDefinition, typeDefinitionSchema } from '#schema/library/own-kinds.ts';
import type { LeftOut } from '#schema/takeout/takeout.ts';
import { builtInType, ownTypes } from '../../documents/index.ts';
import { ownFields } from '../../library/filing/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { insertRows } from '../../platform/storage/index.ts';
import { listSection, rowsAfter } from './list-section.ts';
import { differing, type ImportResult } from './section.ts';

const TYPES = { de: 'Eigene Arten', en: 'Own types' };
const FIELDS = { de: 'Eigene Felder', en: 'Own fields' };

/** The rows to add, as far as there is room. One that is here stays as it is. */
function newAmong<Row extends { key: string; name: string }>(
  given: Row[],
  here: Row[],
  { most, label, isSame }: { most: number; label: string; isSame: (one: Row, other: Row) => boolean },
): { rows: Row[]; added: number; dropped: number; remarks: LeftOut[] } {
  const rows = [...new Map(given.map((row) => [row.key, row])).values()].filter(
    ({ key }) => !here.some((one) => one.key === key),
  );
  const surplus = rows.splice(Math.max(0, most - here.length));
  const others = given.filter((row) => here.some((one) => one.key === row.key && !isSame(one, row)));
  const remarks = [
    ...differing(others.map(({ name }) => `${label}: ${name}`)),
    ...surplus.map(({ name }): LeftOut => ({ item: `${label}: ${name}`, reason: 'value_dropped' })),
  ];
  return { rows, added: rows.length, dropped: surplus.length, remarks };
}

export const ownTypeSection = listSection({
  kind: 'own_types',
  label: TYPES,
  schema: typeDefinitionSchema.refine(({ name }) => !builtInType(name)),

  async exportRows(scope, after) {
    const { rows, last } = await rowsAfter(scope, ownTypes, eq(ownTypes.householdId, scope.viewer.householdId), after);
    return { rows: rows.map(({ name, behavesLike }) => ({ name, behaves_like: behavesLike })), last };
  },

  async importItems(
    {
      scope: {
        db,
        viewer: { householdId },
        language,
      },
    },
    types,
  ) {
    const { rows, ...result } = newAmong(
      types.map(({ name, behaves_like: behavesLike }) => ({ householdId, key: name.toLowerCase(), name, behavesLike })),
      await db.select().from(ownTypes).where(eq(ownTypes.householdId, householdId)),
      { most: FILING_LIMITS.ownTypes, label: TYPES[language], isSame: (a, b) => a.behavesLike === b.behavesLike },
    );
    return { ...result, statements: insertRows(ownTypes, rows, 'ignore') };
  },
});

export async function importFields(
  { db, viewer: { householdId }, language }: Scope,
  fields: OwnFieldDefinition[],
): Promise<ImportResult> {
  const { rows, ...result } = newAmong(
    fields.map((field) => ({ ...field, householdId, key: field.name.toLowerCase() })),
    await db.select().from(ownFields).where(eq(ownFields.householdId, householdId)),
    {
      most: FILING_LIMITS.ownFields,
      label: FIELDS[language],
      isSame: (one, other) => one.kind === other.kind && other.choices.every((choice) => one.choices.includes(choice)),
    },
  );
  return { ...result, statements: insertRows(ownFields, rows, 'ignore') };
}

export const ownFieldSection = listSection({
  kind: 'own_fields',
  label: FIELDS,
  schema: fieldDefinitionSchema,

  async exportRows(scope, after) {
    const { rows, last } = await rowsAfter(
      scope,
      ownFields,
      eq(ownFields.householdId, scope.viewer.householdId),
      after,
    );
    return { rows: rows.map(({ name, kind, choices }) => ({ name, kind, choices })), last };
  },

  importItems: ({ scope }, fields) => importFields(scope, fields),
});
