import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILD_FOLDER, scratchFolder } from '../../e2e/support/installation.ts';
import { readManifest } from './manifest.ts';
import { migrate } from './migrate.ts';
import { withDatabase } from './workerd.ts';

const manifest = await readManifest(BUILD_FOLDER);

async function withEmptyDatabase(use) {
  const dataFolder = scratchFolder();
  try {
    return await withDatabase({ buildFolder: BUILD_FOLDER, dataFolder, manifest }, use);
  } finally {
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

const rowsOf = async (database, query) => (await database.prepare(query).all()).results;

/** The search index and its shadow tables are left out: they can be rebuilt. */
async function tablesOf(database) {
  const tables = await rowsOf(database, "select name, sql from sqlite_master where type = 'table'");
  const virtual = tables.filter(({ sql }) => /^create virtual/i.test(sql)).map(({ name }) => name);
  return tables
    .map(({ name }) => name)
    .filter((name) => !/^(sqlite_|_cf_|d1_)/.test(name) && !virtual.some((one) => name.startsWith(one)));
}

/** Puts a row with a value in every column into every table. */
async function fill(database, number) {
  const inserts = [];
  for (const table of await tablesOf(database)) {
    const columns = await rowsOf(database, `pragma table_info("${table}")`);
    const values = columns.map(({ name, type }) =>
      /int|real/i.test(type) ? number : JSON.stringify(`${name} ${number}`),
    );
    const names = columns.map(({ name }) => `"${name}"`);
    inserts.push(
      database.prepare(`insert into "${table}" (${names}) values (${values.map(() => '?')})`).bind(...values),
    );
  }
  await database.batch(inserts);
}

async function contentsOf(database) {
  const tables = await tablesOf(database);
  const results = tables.length
    ? await database.batch(tables.map((table) => database.prepare(`select * from "${table}"`)))
    : [];
  return Object.fromEntries(tables.map((table, index) => [table, results[index].results]));
}

async function applyOneByOne(database, migrations) {
  for (let count = 1; count <= migrations.length; count++) {
    const before = await contentsOf(database);
    await migrate(database, migrations.slice(0, count));
    expect(await contentsOf(database), `after ${migrations[count - 1].name}`).toMatchObject(before);
    await fill(database, count);
  }
}

test('every row survives every migration, and a migration that loses one is noticed', () =>
  withEmptyDatabase(async (database) => {
    const careless = { name: '9999_careless.sql', statements: ['delete from history'] };
    await expect(applyOneByOne(database, [...manifest.migrations, careless])).rejects.toThrow(/^after 9999_careless/);
    expect((await contentsOf(database)).documents).toHaveLength(manifest.migrations.length);
  }));

test('a migration that fails halfway leaves nothing behind, and data from a newer version is refused', () =>
  withEmptyDatabase(async (database) => {
    const first = { name: '0000.sql', statements: ['create table kept (id)'] };
    const broken = { name: '0001.sql', statements: ['create table half (id)', 'insert into nowhere values (1)'] };
    await expect(migrate(database, [first, broken])).rejects.toThrow(/nowhere/);
    expect(await tablesOf(database)).toEqual(['kept']);
    await expect(migrate(database, [])).rejects.toThrow(/newer version/);
  }));
