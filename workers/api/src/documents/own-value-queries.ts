// Conditions and orders on the own values of `documents`.
import { and, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import type { Filter } from '#schema/library/search.ts';
import { documents } from './tables.ts';

/** SQLite's `lower` knows only ASCII. */
export const lowered = (text: SQLWrapper | string): SQL =>
  sql`lower(replace(replace(replace(${text}, 'Ä', 'ä'), 'Ö', 'ö'), 'Ü', 'ü'))`;

const VALUE = sql`(own.value ->> 'value')`;
const KIND = sql`(own.value ->> 'kind')`;
const IS_NUMERIC = sql`${KIND} in ('money', 'number')`;
/** The cast stops before a sum's currency. */
const NUMBER = sql`cast(${VALUE} as real)`;

const named = (name: string): SQL =>
  sql`json_each(${documents.ownValues}) own where ${lowered(sql`own.value ->> 'name'`)} = ${lowered(name)}`;

const compared = (operator: SQL, bound: string): SQL =>
  Number.isNaN(Number(bound))
    ? sql`${KIND} = 'date' and ${VALUE} ${operator} ${bound}`
    : sql`${IS_NUMERIC} and ${NUMBER} ${operator} cast(${bound} as real)`;

const equalTo = (value: string): SQL =>
  sql`(case when ${KIND} is null then instr(${lowered(VALUE)}, ${lowered(value.normalize())})
    else ${lowered(VALUE)} = ${lowered(value.normalize())} or (${compared(sql`=`, value)}) end)`;

export const hasOwnValue = (name: string, { field_value: value, field_min: min, field_max: max }: Filter): SQL =>
  sql`${documents.ownValues} <> '[]' and exists (select 1 from ${named(name)} and ${
    and(
      value ? equalTo(value) : undefined,
      min ? compared(sql`>=`, min) : undefined,
      max ? compared(sql`<=`, max) : undefined,
    ) ?? sql`1`
  })`;

/** Texts from before the field had a kind come last. */
export const byOwnValue = (name: string, direction: SQL): SQL =>
  sql`(select ${KIND} is null from ${named(name)}) nulls last,
    (select case when ${IS_NUMERIC} then ${NUMBER} else ${lowered(VALUE)} end from ${named(name)}) ${direction}`;
