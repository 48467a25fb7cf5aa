// Every table is named here once. The round trip in takeout.workerd.test.ts holds the exported ones to their word.

/** With the columns that a copy may differ in, beside ids, owners and the order of rows. */
export const EXPORTED = {
  households: ['created_at'],
  documents: ['revision', 'file_id'],
  files: ['id'],
  pages: ['file_id', 'words_key'],
  parts: ['file_id'],
  links: [],
  history: ['id', 'user_name'],
  questions: [],
  corrections: ['id'],
  source_details: [],
  renewals: [],
  reminders: ['id'],
  case_choices: [],
  payments: [],
  bank_statements: [],
  bookings: [],
  statement_bookings: [],
  paper_waivers: [],
  tax_choices: [],
  own_types: [],
  own_fields: [],
  saved_searches: [],
  filing_rules: [],
  items: [],
  notes: ['request_key', 'revision'],
  working_hours: [],
  day_plans: ['revision', 'plan'],
  calendars: ['id', 'uploaded_at'],
  conversations: ['suggestions', 'reading', 'suggested_from'],
  turns: [],
  citations: [],
  drafts: ['revision', 'run'],
  draft_files: [],
  draft_documents: [],
  draft_prompts: [],
};

export const LEFT_OUT = {
  'accounts, which belong to an installation': ['installation', 'users', 'members', 'invitations', 'guesses'],
  secrets: [
    'credentials',
    'sessions',
    'verifications',
    'api_tokens',
    'second_factors',
    'recovery_codes',
    'reset_links',
    'spent_codes',
    'calendar_subscriptions',
    'mailboxes',
    'shares',
    'shared_papers',
  ],
  'addresses with keys, which only some may set': ['model_settings', 'webhooks'],
  'made again from what is exported': [
    'document_totals',
    'holding_users',
    'search_index',
    'search_passages',
    'search_words',
    'issuer_marks',
    'case_keys',
    'case_marks',
    'paper_keys',
    'booking_keys',
    'match_revisions',
    'tax_facts',
    'calendar_occurrences',
  ],
  "work in progress, and the cron's own records": [
    'jobs',
    'sent_alerts',
    'pending_wipe',
    'integrity_sweep',
    'damaged_files',
    'orphaned_files',
  ],
  'the undo log of bulk edits, whose results are in the documents': ['bulk_edits', 'bulk_items'],
  "the marks of the commands' ledgers, which speak of one database": ['ledger_marks'],
  'what the apps of paperless-ngx need for a few days': ['paperless_names', 'paperless_tasks'],
  'the records of imports themselves': ['imports', 'import_results', 'import_remarks', 'import_marks'],
};

/** The rows of the exported tables as text, without what may differ in a copy. */
export async function storedRows(product) {
  const db = await product.database();
  const tables = {};
  for (const [table, loose] of Object.entries(EXPORTED)) {
    const { results } = await db.prepare(`select * from ${table} order by rowid`).all();
    const isKept = ([column]) => ![...loose, 'seq', 'household_id', 'owner_id', 'user_id'].includes(column);
    const plain = (value) => {
      const text = String(value).replace(/\b([a-z0-9]{25})[0-9a-f]{16}\b/g, '$1');
      return /^[[{]["[{]/.test(text) ? JSON.parse(text) : text;
    };
    tables[table] = results.map((row) =>
      Object.fromEntries(
        Object.entries(row)
          .filter(isKept)
          .map(([key, value]) => [key, plain(value)]),
      ),
    );
  }
  return tables;
}
