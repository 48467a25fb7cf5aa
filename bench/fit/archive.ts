// A household's archive as the product stores it, opened in Node so that its answering code can be called directly.
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Database, JSValue } from 'node-sqlite3-wasm';
import type { Env } from '../../workers/api/src/env.ts';
import { type Scope, scopeOf } from '../../workers/api/src/platform/http/scope.ts';
import type { EvalRun } from '../eval/run.ts';
import { uploadHousehold } from '../eval/upload-household.ts';
import { withProduct } from '../eval/with-product.ts';

const sqlite: typeof import('node-sqlite3-wasm') = createRequire(import.meta.url)('node-sqlite3-wasm');

/** Uploads the household, unless `kept` has its data folder from an earlier run. Gives that folder. */
export async function storeHousehold(run: EvalRun, household: string, kept: string): Promise<string> {
  const folder = join(kept, basename(household));
  if (existsSync(folder)) return folder;
  await withProduct(run.reader, async (call, installation, dataFolder) => {
    await uploadHousehold(run, call, household);
    await installation.stop();
    cpSync(dataFolder, `${folder}.new`, { recursive: true });
  });
  renameSync(`${folder}.new`, folder);
  return folder;
}

function openDatabase(folder: string, table: string): Database {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.sqlite'));
  for (const path of names.map((name) => join(folder, name))) {
    rmSync(`${path}.lock`, { recursive: true, force: true });
    const database = new sqlite.Database(path);
    database.exec('pragma locking_mode = exclusive');
    if (database.get('select 1 from sqlite_master where name = ?', table)) return database;
    database.close();
  }
  throw new Error(`${folder} has no table ${table}.`);
}

/** As much of D1 as Drizzle's queries use. Columns of one name would collide in a row, so `raw` numbers them. */
function asD1(database: Database): object {
  const prepare = (query: string, values: JSValue[] = []): object => ({
    bind: (...bound: JSValue[]) => prepare(query, bound),
    all: async () => ({ results: database.all(query, values) }),
    async raw() {
      const rows = database.all(`select * from (${query})`, values);
      return rows.map((row) => Object.values(row));
    },
  });
  const batch = (statements: { all(): unknown }[]) => Promise.all(statements.map((one) => one.all()));
  return { prepare, batch };
}

function asR2(folder: string): object {
  const database = openDatabase(folder, '_mf_objects');
  const blobs = new Map(
    database.all('select key, blob_id from _mf_objects').map((row) => [row['key'], row['blob_id']]),
  );
  database.close();
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return {
    async get(key: string) {
      const path = paths.find((one) => basename(one) === blobs.get(key));
      return path ? { key, body: new Blob([readFileSync(join(folder, path))]).stream() } : null;
    },
  };
}

/** The scope of the household's owner. */
export function openArchive(folder: string): Scope {
  const database = openDatabase(join(folder, 'd1'), 'documents');
  const owner = database.get('select owner_id, household_id from documents');
  const env = { DB: asD1(database), FILES: asR2(join(folder, 'r2')) } as Env;
  return scopeOf(env, {
    userId: String(owner?.['owner_id']),
    householdId: String(owner?.['household_id']),
    role: 'owner',
  });
}
