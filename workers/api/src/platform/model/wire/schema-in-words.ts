import type { ChatRequest } from './dialect.ts';

/** The messages, with the schema of the reply at the end of the instructions. */
export function withSchemaInWords({ response_format: format, messages }: ChatRequest): ChatRequest['messages'] {
  if (!format) return messages;
  const demand = `\n\nReply with JSON alone, in this JSON Schema: ${JSON.stringify(format.json_schema?.schema)}`;
  return messages.map((one, index) => (index ? one : { ...one, content: one.content + demand }));
}
