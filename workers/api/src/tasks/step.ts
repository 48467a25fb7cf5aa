import { eq } from 'drizzle-orm';
import type { Step } from '../documents/index.ts';
import { items } from './tables.ts';

export const tasksStep: Step = {
  purge: ({ db }, document) => [db.delete(items).where(eq(items.documentId, document.id))],
};
