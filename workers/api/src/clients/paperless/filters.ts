// The query of a list of documents, as conditions on `documents`.
import { and, eq, inArray, isNull, not, or, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { searchSchema } from '#schema/library/search.ts';
import { documents, history, listedFor } from '../../documents/index.ts';
import { searchCondition } from '../../library/search/index.ts';
import { parseInput, type Scope } from '../../platform/http/index.ts';
import { isAmong } from '../../platform/storage/index.ts';
import { unsupported } from './errors.ts';
import { idOf, idSchema, INBOX_TAG, OWN_USER } from './ids.ts';
import { listNames, SHOWN_TYPE } from './names.ts';
import type { NameKind } from './tables.ts';

/** Apps need a date, so a paper without one shows the day on which it was added. */
export const CREATED = sql<string>`coalesce(${documents.date}, substr(${documents.createdAt}, 1, 10))`;
export const MODIFIED = sql<string>`coalesce((select max(at) from ${history} where document_id = documents.id), ${documents.createdAt})`;

export type Query = Partial<Record<string, string>>;
type Filter = (value: string, scope: Scope) => SQL | undefined | Promise<SQL | undefined>;

const idsIn = (list: string): number[] => parseInput(z.array(idSchema), list.split(','));
const isIf = (value: string, condition: SQL): SQL => (/^(true|1)$/i.test(value) ? condition : not(condition));
const isInInbox = eq(documents.reviewStatus, 'NEEDS_REVIEW');
const isPrivate = eq(documents.visibility, 'private');

async function namesAmong(scope: Scope, kind: NameKind, ids: number[]): Promise<string[]> {
  return (await listNames(scope, kind)).map(({ name }) => name).filter((name) => ids.includes(idOf(name)));
}

/** How many of the tags a document has. */
async function tagsHeld(scope: Scope, ids: number[]): Promise<SQL> {
  const names = JSON.stringify(await namesAmong(scope, 'tags', ids));
  return sql`((select count(*) from json_each(${documents.tags}) where value in (select value from json_each(${names})))
    + ${ids.includes(INBOX_TAG) ? sql`(${isInInbox})` : sql`0`})`;
}

/** The filters on something that a document has one of, or none. */
function relation(
  name: string,
  isMissing: SQL,
  isOneOf: (ids: number[], scope: Scope) => SQL | Promise<SQL>,
): Record<string, Filter> {
  const among = async (value: string, scope: Scope): Promise<SQL> => isOneOf(idsIn(value), scope);
  return {
    [`${name}__id`]: among,
    [`${name}__id__in`]: among,
    [`${name}__id__none`]: async (value, scope) => or(isMissing, not(await among(value, scope))),
    [`${name}__isnull`]: (value) => isIf(value, isMissing),
  };
}

const OPERATORS = Object.entries({ gt: '>', gte: '>=', lt: '<', lte: '<=' });

const comparisons = (name: string, column: SQLWrapper, schema: z.ZodType): Record<string, Filter> =>
  Object.fromEntries(
    OPERATORS.map(([suffix, operator]) => [
      `${name}__${suffix}`,
      (value: string) => sql`${column} ${sql.raw(operator)} ${parseInput(schema, value)}`,
    ]),
  );

/** SQLite's `lower` knows only ASCII. */
const LOWER_TITLE = sql`lower(replace(replace(replace(${documents.title}, 'Ä', 'ä'), 'Ö', 'ö'), 'Ü', 'ü'))`;
const inTitle: Filter = (value) => sql`instr(${LOWER_TITLE}, ${value.normalize().toLowerCase()})`;
const inText: Filter = (q, scope) => searchCondition(scope, parseInput(searchSchema, { q }));

const FILTERS = new Map<string, Filter>(
  Object.entries({
    query: inText,
    text: inText,
    search: inText,
    title_content: inText,
    content__icontains: inText,
    title__icontains: inTitle,
    title_search: inTitle,
    id__in: (value) => isAmong(documents.seq, idsIn(value)),
    tags__id: async (value, scope) => sql`${await tagsHeld(scope, idsIn(value))} > 0`,
    tags__id__in: async (value, scope) => sql`${await tagsHeld(scope, idsIn(value))} > 0`,
    tags__id__all: async (value, scope) => sql`${await tagsHeld(scope, idsIn(value))} >= ${new Set(idsIn(value)).size}`,
    tags__id__none: async (value, scope) => sql`${await tagsHeld(scope, idsIn(value))} = 0`,
    is_tagged: (value) => isIf(value, sql`(${documents.tags} <> '[]' or ${isInInbox})`),
    is_in_inbox: (value) => isIf(value, isInInbox),
    ...relation('correspondent', isNull(documents.issuer), async (ids, scope) =>
      isAmong(documents.issuer, await namesAmong(scope, 'correspondents', ids)),
    ),
    ...relation('document_type', isNull(SHOWN_TYPE), async (ids, scope) =>
      isAmong(SHOWN_TYPE, await namesAmong(scope, 'document_types', ids)),
    ),
    ...relation('storage_path', sql`1`, () => sql`0`),
    ...relation('owner', not(isPrivate), (ids) => (ids.includes(OWN_USER) ? isPrivate : sql`0`)),
    ...comparisons('created', CREATED, z.iso.date()),
    ...comparisons('created__date', CREATED, z.iso.date()),
    ...comparisons('added__date', sql`substr(${documents.createdAt}, 1, 10)`, z.iso.date()),
    ...comparisons('modified__date', sql`substr(${MODIFIED}, 1, 10)`, z.iso.date()),
    ...comparisons('archive_serial_number', documents.filingNumber, idSchema),
    archive_serial_number: (value) => eq(documents.filingNumber, parseInput(idSchema, value)),
    archive_serial_number__isnull: (value) => isIf(value, isNull(documents.filingNumber)),
  } satisfies Record<string, Filter>),
);

/** Keys that choose no documents. Any other that is unknown is refused, since leaving a filter out would list the wrong ones. */
const NO_FILTERS = new Set(['page', 'page_size', 'ordering', 'fields', 'truncate_content', 'full_perms', 'format']);

/** An app that got a paper before it is read would later send its empty fields back, as corrections. */
const isThrough = inArray(documents.status, ['READY', 'FAILED']);

export async function conditionFor(scope: Scope, query: Query): Promise<SQL | undefined> {
  const given = Object.entries(query).filter(([key, value]) => value !== '' && !NO_FILTERS.has(key));
  const conditions = given.map(async ([key, value = '']) => {
    const filter = FILTERS.get(key);
    if (!filter) throw unsupported(key);
    return filter(value, scope);
  });
  return and(listedFor(scope.viewer), isThrough, ...(await Promise.all(conditions)));
}
