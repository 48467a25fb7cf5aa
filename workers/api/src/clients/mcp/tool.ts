import type { z } from 'zod';
import type { Steps } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';

export interface Caller {
  scope: Scope;
  steps: Steps;
  /** Where links lead. */
  origin: string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  /** Offered only to callers who may change things. */
  writes?: true;
  run(caller: Caller, input: z.output<Input>): Promise<object>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;
