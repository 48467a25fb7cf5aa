import { z } from 'zod';
import { evidenceSchema } from './pages.ts';

export const deadlineSchema = z
  .object({ kind: z.string(), date: z.string(), explanation: z.string(), evidence: z.array(evidenceSchema) })
  .meta({ id: 'Deadline' });
export type Deadline = z.infer<typeof deadlineSchema>;
