// What apps ask about the server and their user.
import type { Context } from 'hono';
import { describeViewer } from '../../accounts/index.ts';
import { archiveCounters } from '../../documents/index.ts';
import { createRouter, mayChange, originOf, type Routing } from '../../platform/http/index.ts';
import { reviewStore } from '../../understanding/review/index.ts';
import { INBOX_TAG, OWN_USER } from './ids.ts';
import { listNames } from './names.ts';
import { listReply } from './paging.ts';

/** With a later one, apps expect other tasks and another search. */
export const VERSION = { api: '9', server: '2.20.0' };

const EMPTY = ['storage_paths', 'saved_views', 'groups', 'share_links'];
const COLLECTIONS = [
  'documents',
  'tags',
  'correspondents',
  'document_types',
  'custom_fields',
  'tasks',
  'users',
  ...EMPTY,
];

const VIEWING = [
  'document',
  'tag',
  'correspondent',
  'documenttype',
  'customfield',
  'storagepath',
  'savedview',
  'note',
  'paperlesstask',
  'uisettings',
  'user',
  'group',
].map((name) => `view_${name}`);
const CHANGING = [
  'add_document',
  'change_document',
  'delete_document',
  'add_tag',
  'add_correspondent',
  'add_note',
  'delete_note',
  'change_paperlesstask',
];

const permissionsOf = (c: Context<Routing>): string[] => (mayChange(c.var) ? [...VIEWING, ...CHANGING] : VIEWING);

async function userOf(c: Context<Routing>): Promise<object> {
  const { user } = await describeViewer(c.var.scope.db, c.var.scope.viewer);
  return {
    id: OWN_USER,
    username: user.email,
    email: user.email,
    first_name: user.name,
    last_name: '',
    is_active: true,
    is_staff: false,
    is_superuser: false,
    groups: [],
    user_permissions: permissionsOf(c),
    inherited_permissions: [],
  };
}

export const siteRoutes = createRouter();

siteRoutes.on('GET', ['/', '/schema/'], (c) => {
  const api = `${originOf(c.env, c.req.raw)}/paperless/api`;
  return c.json(Object.fromEntries(COLLECTIONS.map((name) => [name, `${api}/${name}/`])));
});
siteRoutes.get('/ui_settings/', async (c) =>
  c.json({
    user: await userOf(c),
    settings: { version: VERSION.server, app_title: 'Zettelwirtschaft' },
    permissions: permissionsOf(c),
  }),
);
siteRoutes.get('/users/', async (c) => listReply(c.env, c.req.raw, [await userOf(c)]));
siteRoutes.get(`/users/${OWN_USER}/`, async (c) => c.json(await userOf(c)));
siteRoutes.get('/config/', (c) => c.json([{ id: 1, barcode_asn_prefix: 'ASN' }]));
siteRoutes.get('/status/', (c) => c.json({ pngx_version: VERSION.server }));
for (const name of EMPTY) siteRoutes.get(`/${name}/`, (c) => listReply(c.env, c.req.raw, []));

siteRoutes.get('/statistics/', async (c) => {
  const { scope } = c.var;
  const [archive, review, tags, correspondents, types] = await Promise.all([
    archiveCounters(scope),
    reviewStore(scope).open(),
    listNames(scope, 'tags'),
    listNames(scope, 'correspondents'),
    listNames(scope, 'document_types'),
  ]);
  return c.json({
    documents_total: archive.documents - archive.reading,
    documents_inbox: review.documents_pending,
    inbox_tag: INBOX_TAG,
    inbox_tags: [INBOX_TAG],
    tag_count: tags.length + 1,
    correspondent_count: correspondents.length,
    document_type_count: types.length,
    storage_path_count: 0,
  });
});
