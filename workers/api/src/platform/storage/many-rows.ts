// D1 binds at most 100 parameters a statement, so lists travel as one JSON parameter.
import { type Column, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Statement } from './commit.ts';

/** A parameter may hold 2 MB, and a character takes up to three bytes. */
const CHARACTERS_PER_PARAMETER = 500_000;

/** The rows as JSON arrays, each small enough for one parameter of `json_each`. */
export function jsonChunks(rows: readonly unknown[]): string[] {
  const chunks: string[][] = [];
  let room = 0;
  for (const row of rows) {
    const encoded = JSON.stringify(row);
    if (encoded.length > room) {
      chunks.push([]);
      room = CHARACTERS_PER_PARAMETER;
    }
    chunks.at(-1)?.push(encoded);
    room -= encoded.length;
  }
  return chunks.map((chunk) => `[${chunk.join(',')}]`);
}

/** Inserts any number of rows. All must have the same keys. */
export function insertRows<Table extends SQLiteTable>(
  table: Table,
  rows: Table['$inferInsert'][],
  onConflict: 'abort' | 'ignore' | 'replace' = 'abort',
): Statement[] {
  const given = new Set(Object.keys(rows[0] ?? {}));
  const columns = Object.entries<Column>(getTableColumns(table)).filter(([key]) => given.has(key));
  const names = sql.join(
    columns.map(([, column]) => sql.identifier(column.name)),
    sql`, `,
  );
  const cells = sql.raw(columns.map((_, index) => `value ->> ${index}`).join(', '));
  const values = rows.map((row: Record<string, unknown>) =>
    columns.map(([key, column]) => (row[key] == null ? null : column.mapToDriverValue(row[key]))),
  );
  return jsonChunks(values).map(
    (chunk) => sql`insert or ${sql.raw(onConflict)} into ${table} (${names}) select ${cells} from json_each(${chunk})`,
  );
}

export const isAmong = (column: Column | SQL, values: readonly (string | number)[]): SQL =>
  sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
