import { z } from 'zod';
import { TASK_LIMITS } from '../platform/limits.ts';
import { valueKindSchema } from '../documents/filing.ts';
import { nameSchema, tagsSchema } from './filing.ts';
import { FILING_LIMITS } from './filing-limits.ts';
import { searchSchema } from './search.ts';

const arrivalSchema = z.enum(['mail', 'scan', 'file']);
export type Arrival = z.infer<typeof arrivalSchema>;

export const conditionsSchema = z
  .strictObject({
    ...searchSchema.pick({
      q: true,
      issuer: true,
      issuer_contains: true,
      type: true,
      tag: true,
      person: true,
      amount_min: true,
      amount_max: true,
      date_from: true,
      date_to: true,
    }).shape,
    arrival: arrivalSchema
      .optional()
      .describe('`mail`: a mail, or what was inside one. `scan`: any other scan or photo. `file`: all the rest.'),
  })
  .describe('All must hold. They mean what they mean in `GET /api/documents`.');
export type RuleConditions = z.infer<typeof conditionsSchema>;

export const actionsSchema = z.strictObject({
  add_tags: tagsSchema.optional(),
  type: z
    .string()
    .trim()
    .min(1)
    .max(FILING_LIMITS.nameLength)
    .optional()
    .describe('Built-in or own. Unless someone has entered one.'),
  own_values: z
    .array(
      z.object({
        name: nameSchema,
        value: z.string().trim().min(1).max(FILING_LIMITS.ruleValueLength),
        kind: valueKindSchema.optional(),
      }),
    )
    .max(FILING_LIMITS.ruleValues)
    .optional()
    .describe('Each unless the document has a value of that name.'),
  tax_category: z
    .string()
    .max(50)
    .optional()
    .describe('As in `/api/money/tax-choices`. Unless someone has chosen one.'),
  make_private: z.boolean().optional().describe('Only documents that you added.'),
  task: z
    .strictObject({
      title: z.string().trim().min(1).max(TASK_LIMITS.titleLength),
      due_in_days: z
        .number()
        .int()
        .min(0)
        .max(FILING_LIMITS.ruleTaskDays)
        .optional()
        .describe('After the rule has acted.'),
    })
    .optional()
    .describe('A task of your own, linked to the document.'),
});
export type RuleActions = z.infer<typeof actionsSchema>;

export const ruleDraftSchema = z.strictObject({
  name: nameSchema.describe('Shown in the history of each document that the rule changes, to all who see it.'),
  conditions: conditionsSchema,
  actions: actionsSchema,
  is_paused: z.boolean().optional(),
});
export type RuleDraft = z.infer<typeof ruleDraftSchema>;

export const ruleSchema = z
  .object({ id: z.string(), ...ruleDraftSchema.shape, is_paused: z.boolean() })
  .meta({ id: 'Rule' });
export type Rule = z.infer<typeof ruleSchema>;

export const rulePreviewSchema = z
  .object({
    total: z.number().int().describe('Documents in the archive that meet the conditions.'),
    documents: z.array(z.object({ id: z.string(), title: z.string() })).describe('The newest of them.'),
  })
  .meta({ id: 'RulePreview' });
export type RulePreview = z.infer<typeof rulePreviewSchema>;

export const ruleOfferSchema = z.object({ offer: ruleDraftSchema.nullable() }).meta({ id: 'RuleOffer' });
