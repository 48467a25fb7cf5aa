// Loaded by the first request that needs it, with the SDK.
import { type CallToolResult, createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { version } from '../../../../../package.json';
import { failureOf } from '../../platform/http/index.ts';
import { AGENDA_TOOLS } from './agenda-tools.ts';
import { PAPER_TOOLS } from './paper-tools.ts';
import { INSTRUCTIONS, markAsData } from './texts.ts';
import type { Caller, Tool } from './tool.ts';

const TOOLS = Object.entries({ ...PAPER_TOOLS, ...AGENDA_TOOLS });

async function resultOf(tool: Tool, caller: Caller, input: Record<string, unknown>): Promise<CallToolResult> {
  try {
    return { content: [{ type: 'text', text: markAsData(await tool.run(caller, input)) }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: failureOf(error, 'mcp').words.en }] };
  }
}

function serverFor(caller: Caller, mayChange: boolean): McpServer {
  const server = new McpServer(
    { name: 'zettelwirtschaft', title: 'Zettelwirtschaft', version },
    // The tools never change, so no client has to hold a stream open for news of them.
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, tool] of TOOLS.filter(([, { writes }]) => mayChange || !writes)) {
    const { title, description, input: inputSchema, writes } = tool;
    const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { title, description, inputSchema, annotations }, (input) =>
      resultOf(tool, caller, input),
    );
  }
  return server;
}

/** Each request gets a server of its own, which knows only its caller. */
export const serveMcp = (request: Request, caller: Caller, mayChange: boolean): Promise<Response> =>
  createMcpHandler(() => serverFor(caller, mayChange)).fetch(request);
