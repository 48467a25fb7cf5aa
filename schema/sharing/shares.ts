import { z } from 'zod';
import { LIMITS } from '../platform/limits.ts';
import { SHARE_LIMITS } from './share-limits.ts';

const password = z.string().max(LIMITS.passwordLength.max);

export const newShareSchema = z
  .object({
    document_ids: z.array(z.string().max(100)).min(1).max(SHARE_LIMITS.papersPerLink).describe('In the order shown.'),
    include_private: z.boolean().optional().describe('Without it, a private document is refused.'),
    label: z.string().trim().max(SHARE_LIMITS.labelLength).optional().describe('Whom it is for. Only you see it.'),
    days: z.number().int().min(1).max(SHARE_LIMITS.mostDays).default(SHARE_LIMITS.defaultDays),
    password: password.min(LIMITS.passwordLength.min).optional(),
  })
  // A mistyped "password" must not give an open link.
  .strict();
export type NewShare = z.infer<typeof newShareSchema>;

export const shareSchema = z
  .object({
    id: z.string(),
    label: z.string().nullable(),
    made_by: z.string().nullable().describe('A name; null if it is your own.'),
    papers: z.number().int().describe('How many it shows now, of those that you can see.'),
    first_title: z.string().nullable(),
    has_password: z.boolean(),
    expires_at: z.string(),
    last_opened_at: z.string().nullable(),
  })
  .meta({ id: 'Share' });
export type Share = z.infer<typeof shareSchema>;

export const createdShareSchema = z.object({
  id: z.string(),
  expires_at: z.string(),
  url: z.string().describe('It holds the code, and is given only this once.'),
});
export type CreatedShare = z.infer<typeof createdShareSchema>;

export const shareKeySchema = z.object({ code: z.string().trim().max(200), password: password.optional() });
export type ShareKey = z.infer<typeof shareKeySchema>;

export const sharedPapersSchema = z
  .object({
    shared_by: z.string(),
    expires_at: z.string(),
    ticket: z.string().describe(`For downloads in the next ${SHARE_LIMITS.ticketMinutes} minutes.`),
    papers: z.array(z.object({ number: z.number().int(), name: z.string(), size: z.number().int().nullable() })),
  })
  .meta({ id: 'SharedPapers' });
export type SharedPapers = z.infer<typeof sharedPapersSchema>;

export const downloadQuerySchema = z.object({
  ticket: z.string().max(300),
  number: z.coerce.number().int().min(1).optional().describe('Of one paper. Without it, all come as a ZIP.'),
});
