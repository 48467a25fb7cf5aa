import { z } from 'zod';
import { groupBy } from '#schema/language/group-by.ts';
import { sum } from '#schema/language/sum.ts';
import { nameSchema } from '#schema/library/filing.ts';
import { parseValues } from '../../documents/index.ts';
import { createRouter, notFound, parseInput, type Scope } from '../../platform/http/index.ts';
import { reviewStore } from '../../understanding/review/index.ts';
import { bodyOf } from './body-of.ts';
import { describeField } from './custom-fields.ts';
import { idOf, INBOX_TAG } from './ids.ts';
import { listNames, makeName, type Name } from './names.ts';
import { listReply } from './paging.ts';
import { type NameKind, unusedNames } from './tables.ts';
import { INBOX_NAME } from './texts.ts';

const SUGGESTED_WORDS = 10;

const EXTRAS: Partial<Record<NameKind, object>> = {
  tags: { color: '#d9d4c7', text_color: '#000000', is_inbox_tag: false },
};

/** In the rare case that names share an id, they stand as one entry which says so. */
function presentName(kind: NameKind, id: number, names: Name[]) {
  return {
    id,
    name: names.map(({ name, label = name }) => label).join(' | '),
    slug: String(id),
    document_count: sum(names.map(({ documents }) => documents)),
    match: '',
    matching_algorithm: 0,
    is_insensitive: true,
    owner: null,
    user_can_change: false,
    ...EXTRAS[kind],
    ...(kind === 'custom_fields' && describeField(names[0])),
  };
}

async function collectionOf(scope: Scope, kind: NameKind): Promise<ReturnType<typeof presentName>[]> {
  const byId = groupBy(await listNames(scope, kind), ({ name }) => idOf(name));
  const all = [...byId]
    .map(([id, names]) => presentName(kind, id, names))
    .sort((a, b) => a.name.localeCompare(b.name, scope.language));
  if (kind !== 'tags') return all;
  const { documents_pending: documents } = await reviewStore(scope).open();
  const inbox = presentName(kind, INBOX_TAG, [{ name: INBOX_NAME[scope.language], documents }]);
  return [Object.assign(inbox, { color: '#f2c14e', is_inbox_tag: true }), ...all];
}

export const nameRoutes = createRouter();

for (const kind of unusedNames.kind.enumValues) {
  nameRoutes.get(`/${kind}/`, async ({ env, req, var: { scope } }) => {
    const {
      name__icontains: part = '',
      name__iexact: whole,
      name__istartswith: start = '',
      name__iendswith: end = '',
      id__in: ids,
    } = req.query();
    const wanted = (await collectionOf(scope, kind)).filter(({ id, name: spelled }) => {
      const name = spelled.toLowerCase();
      return (
        name.includes(part.toLowerCase()) &&
        name.startsWith(start.toLowerCase()) &&
        name.endsWith(end.toLowerCase()) &&
        (!whole || name === whole.toLowerCase()) &&
        (!ids || ids.split(',').includes(String(id)))
      );
    });
    return listReply(env, req.raw, wanted);
  });
  nameRoutes.get(`/${kind}/:id{[0-9]+}/`, async (c) => {
    const found = (await collectionOf(c.var.scope, kind)).find(({ id }) => id === Number(c.req.param('id')));
    if (!found) throw notFound({ de: 'Diesen Namen', en: 'This name' });
    return c.json(found);
  });
}

for (const kind of ['tags', 'correspondents'] as const) {
  nameRoutes.post(`/${kind}/`, async (c) => {
    const { scope } = c.var;
    const { name } = parseInput(z.object({ name: nameSchema }), await bodyOf(c.req));
    const stored = kind === 'tags' ? name : (parseValues({ issuer: name }, scope.language).issuer ?? name);
    const made = await makeName(scope, kind, stored);
    return c.json(presentName(kind, idOf(made.name), [made]), 201);
  });
}

// From names alone: the search's vocabulary also holds the words of other members' private papers.
nameRoutes.get('/search/autocomplete/', async (c) => {
  const term = c.req.query('term')?.toLowerCase() ?? '';
  const names = await Promise.all([listNames(c.var.scope, 'tags'), listNames(c.var.scope, 'correspondents')]);
  const words = new Set(names.flat().flatMap(({ name }) => name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []));
  return c.json([...words].filter((word) => word.startsWith(term)).slice(0, SUGGESTED_WORDS));
});
