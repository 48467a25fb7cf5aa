import { z } from 'zod';
import { billSchema } from '../documents/bill.ts';
import { evidenceSchema } from '../documents/pages.ts';
import { COST_INTERVALS, type CostInterval } from '../documents/vocabulary.ts';
import { daySchema } from '../language/day.ts';
import { listOf } from '../platform/lists.ts';
import { orNull } from '../platform/or-null.ts';

export const paperSchema = z
  .object({
    document_id: z.string(),
    title: z.string(),
    type: z.string().nullable(),
    issuer: z.string().nullable(),
    date: z.string().nullable(),
    amount: z.string().nullable(),
    currency: z.string().nullable(),
    is_unsure: z.boolean().describe('An open question is about its amount, currency, date or type.'),
    is_private: z.boolean(),
  })
  .meta({ id: 'Paper' });
export type PaperSummary = z.infer<typeof paperSchema>;

export const totalSchema = z
  .object({
    amount: z.string(),
    count: z.number().int(),
    unsure: z.number().int().describe('How many of the amounts in it are not sure.'),
  })
  .meta({ id: 'Total' });
export type Total = z.infer<typeof totalSchema>;

export const currencyTotalSchema = z.object({ currency: z.string(), ...totalSchema.shape });
export type CurrencyTotal = z.infer<typeof currencyTotalSchema>;

export const caseSchema = z
  .object({
    papers: z.array(paperSchema).describe('Oldest first, the document itself among them.'),
    bill: billSchema.nullable().describe('What the document asks to be paid, if anything.'),
    choice: z.enum(['joined', 'detached']).nullable().describe('Set if a user chose its case.'),
  })
  .meta({ id: 'Case' });
export type CaseOfDocument = z.infer<typeof caseSchema>;

export const caseChoiceSchema = z
  .object({
    with_document_id: z.string().max(100).nullable().describe('A paper of the case to join; null takes it out.'),
  })
  .strict();

export const paidSchema = z
  .object({
    paid: z.boolean(),
    paid_on: daySchema.optional().describe('Today, unless it is given.'),
    amount: z.string().max(40).optional().describe('What was paid, as people type it, if not all that is due.'),
    all: z.boolean().optional().describe('Of several payments, all and not only the next.'),
  })
  .strict();
export type PaidEntry = z.infer<typeof paidSchema>;

const sourceSchema = z.object({ document_id: z.string(), evidence: orNull(evidenceSchema) });

const costSchema = sourceSchema.extend({
  amount: z.string(),
  currency: z.string().nullable(),
  interval: z.enum(Object.keys(COST_INTERVALS) as CostInterval[]).nullable(),
  yearly: z.string().nullable(),
  is_unsure: z.boolean(),
});

export const contractSchema = z
  .object({
    document_id: z.string().describe('Its newest paper.'),
    title: z.string(),
    issuer: z.string().nullable(),
    status: z.enum(['running', 'cancelled', 'ended']).describe('`cancelled`: notice was given, and not rejected.'),
    ends_on: z.string().nullable().describe('As a user entered it, or as the notice names it.'),
    cost: costSchema.nullable().describe('As of today.'),
    change: costSchema.extend({ from: z.string() }).nullable().describe('The next cost that has been announced.'),
    exit: sourceSchema
      .extend({
        notice_by: z.string().describe('The last day on which notice has to arrive.'),
        ends_on: z.string().nullable(),
        is_any_time: z.boolean().describe('There is no term to miss: later notice only means a later end.'),
        is_unsure: z.boolean(),
      })
      .nullable(),
  })
  .meta({ id: 'Contract' });
export type Contract = z.infer<typeof contractSchema>;

export const contractListSchema = listOf(contractSchema).extend({
  totals: z.array(currencyTotalSchema).describe('A year of all that have not ended and whose cost is known.'),
});
