// What someone can see of a paper, or do to it, by the ways that are not in the OpenAPI document.
import { timeless } from '../../accounts/testing/all-routes.ts';
import { BAIT, SEARCHES } from '../../accounts/testing/private-papers.ts';
import { idOf, taskIdOf } from '../paperless/ids.ts';
import { appOf } from './app-of.ts';

async function askMcp(who, method, params) {
  const headers = { accept: 'application/json, text/event-stream' };
  const reply = await who.request('/api/mcp', { json: { jsonrpc: '2.0', id: 1, method, params }, headers });
  return `${reply.status} ${timeless(await reply.text())}`;
}

/** Calls every tool that is offered, so a new one is covered without a line here. */
async function throughMcp(who, id, writes) {
  const [, offered = '{}'] = /^data: (.+)$/m.exec(await askMcp(who, 'tools/list', {})) ?? [];
  const tools = JSON.parse(offered).result?.tools ?? [];
  const year = new Date(Date.now() - 3 * 86_400_000).getFullYear();
  const seen = {};
  for (const { name, inputSchema } of tools.filter(({ annotations }) => writes || annotations.readOnlyHint)) {
    for (const query of inputSchema.properties.query ? SEARCHES.filter(Boolean) : ['']) {
      const input = { query, year, document_id: id, text: BAIT };
      seen[`mcp ${name} ${query}`] = await askMcp(who, 'tools/call', { name, arguments: input });
    }
  }
  return seen;
}

const LISTS =
  'documents documents/next_asn tags correspondents document_types custom_fields tasks statistics users'.split(' ');
const OF_A_PAPER = [
  '',
  'download/',
  'download/?original=true',
  'preview/',
  'thumb/',
  'metadata/',
  'notes/',
  'suggestions/',
];
/** Names that only the private papers have. */
const [TAG, ISSUER] = [idOf('Kanarienvogel'), idOf('Quellenhof Nord GmbH')];

async function throughPaperless(who, seq, writes) {
  const paths = [
    ...LISTS.map((list) => `${list}/`),
    ...OF_A_PAPER.map((part) => `documents/{id}/${part}`),
    ...SEARCHES.map((words) => `documents/?query=${words}`),
    'documents/?id__in={id}&fields=id',
    'documents/?title__icontains=quellenhof',
    `documents/?tags__id__in=${TAG}`,
    `documents/?correspondent__id=${ISSUER}`,
    `tags/${TAG}/`,
    `correspondents/${ISSUER}/`,
    'search/autocomplete/?term=quel',
    'tasks/?task_id={task}',
  ];
  const changes = [
    ['PATCH', 'documents/{id}/', { title: BAIT }],
    ['POST', 'documents/{id}/notes/', { note: BAIT }],
    ['DELETE', 'documents/{id}/notes/?id=1'],
    ['POST', 'documents/bulk_edit/', { documents: [seq], method: 'delete' }],
    ['DELETE', 'documents/{id}/'],
  ];
  const seen = {};
  for (const [method, path, json] of [...paths.map((one) => ['GET', one]), ...(writes ? changes : [])]) {
    const reply = await appOf(who).request(path.replace('{id}', seq).replace('{task}', taskIdOf(seq)), {
      method,
      json,
    });
    const text = `${reply.status} ${reply.headers.get('content-disposition')} ${await reply.text()}`;
    // A PDF that is made anew holds the time.
    seen[`app ${method} ${path}`] = timeless(text.split('%PDF')[0]);
  }
  return seen;
}

/** The replies, by what was asked. With `writes`, it also tries to change the paper. */
export async function lookThroughClients(product, who, id, { writes = false } = {}) {
  const [{ seq = 999_999 } = {}] = await product.call('/__rows', {
    json: `select seq from documents where id = '${id}'`,
  });
  return { ...(await throughMcp(who, id, writes)), ...(await throughPaperless(who, seq, writes)) };
}
