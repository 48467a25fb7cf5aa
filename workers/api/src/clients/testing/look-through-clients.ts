// What someone can see of a paper, or do to it, by the ways that are not in the OpenAPI document.
import { timeless } from '../../accounts/testing/all-routes.ts';
import { BAIT, SEARCHES } from '../../accounts/testing/private-papers.ts';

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

/** The replies, by what was asked. With `writes`, it also tries to change the paper. */
export const lookThroughClients = (who, id, { writes = false } = {}) => throughMcp(who, id, writes);
