import { expect } from 'vitest';

const HOUR = 3_600_000;

const COUNTS = {
  jobs: 'select count(*) from jobs',
  'documents that are not ready': "select count(*) from documents where status <> 'READY'",
  'documents with pages missing or doubled': `select count(*) from documents where page_count is not pages_read
    or page_count is not (select count(*) from parts join pages using (file_id) where document_id = documents.id)`,
  'totals that differ from the documents': `select count(*) from document_totals totals
    where total <> (select count(*) from documents where household_id = totals.household_id)`,
  'files of no document': 'select count(*) from files where id not in (select file_id from parts)',
  'pages of no file': 'select count(*) from pages where file_id not in (select id from files)',
  'passages that differ from the index':
    'select (select count(*) from search_passages) - (select count(*) from search_index)',
  'documents whose questions and status disagree': `select count(*) from documents where review_status = 'NEEDS_REVIEW'
    and not exists (select 1 from questions where document_id = documents.id and answered_at is null)`,
};

const TABLES_ABOUT_DOCUMENTS = `select name from sqlite_master
  where type = 'table' and sql like '%\`document_id\`%'`;

const KEYS = `select 'files/' || id || '/original' as key from files
  union select words_key from pages where words_key is not null`;

/** What can be asked about an installation's storage, behind the Worker's back. */
export async function inspectorOf(product) {
  const rowsOf = (query) => product.call('/__rows', { json: query });
  const strays = (await rowsOf(TABLES_ABOUT_DOCUMENTS)).map(({ name }) => [
    `rows in ${name} of no document`,
    `select count(*) from ${name} where document_id not in (select id from documents)`,
  ]);
  const counts = [...Object.entries(COUNTS), ...strays].map(([name, query]) => `(${query}) as "${name}"`);
  const faultsNow = async () =>
    Object.entries((await rowsOf(`select ${counts.join()}`))[0]).flatMap(([name, count]) => (count ? [name] : []));
  const keysNow = () => product.call('/__keys');

  return {
    keysNow,
    /** Lets the cron run until no job is left; then the rows must agree with each other and with the files. */
    async expectRecovery(name) {
      let faults = await faultsNow();
      for (let hours = 1; faults.includes('jobs') && hours <= 5; hours++) {
        await product.fireCron(Date.now() + hours * HOUR);
        await product.fail();
        faults = await faultsNow();
      }
      expect(faults, name).toEqual([]);
    },
    async expectAllFiles() {
      expect(await keysNow()).toEqual(expect.arrayContaining((await rowsOf(KEYS)).map(({ key }) => key)));
    },
  };
}
