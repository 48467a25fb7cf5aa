import { z } from 'zod';
import { demandKindSchema } from '#schema/documents/demands.ts';
import type { Page } from '#schema/documents/pages.ts';
import { DOCUMENT_TYPES, type FieldName } from '#schema/documents/vocabulary.ts';
import prompt from '../../../../../prompts/extract_fields.txt';
import type { Proposals, ProposedDemand, ProposedValues } from '../../documents/index.ts';
import { parseTypedValue } from '../../language/index.ts';
import { fillPrompt, type Model, ModelFailure } from '../../platform/model/index.ts';
import { excerptOf } from './model-excerpt.ts';

const TOKENS = { fields: 250, demand: 170 };
const MOST_DEMANDS = 8;
/**
 * The share of the context that is kept for the reply. The document needs the greater part of a small one, unless that
 * leaves a model no room to reason.
 */
const REPLY_SHARE = { first: 0.3, afterCutOff: 0.55 };
/** More text would mostly cost time. */
const MOST_CHARACTERS = 12_000;
const LONGEST = { value: 200, quote: 900 };

const stated = z.string().nullable();
const replySchema = z.object({
  type: z.enum(Object.keys(DOCUMENT_TYPES)).nullable(),
  issuer: stated,
  date: stated,
  amount: stated,
  currency: stated,
  iban: stated,
  reference: stated,
  demands: z.array(z.object({ quote: z.string(), kind: demandKindSchema, action: stated, when: stated, sum: stated })),
});

const cut = (text: string | null): string | null => text?.trim().slice(0, LONGEST.value).toWellFormed() || null;

const trimmed = ({ quote, kind, action, when, sum }: ProposedDemand): ProposedDemand => ({
  quote: quote.slice(0, LONGEST.quote).toWellFormed(),
  kind,
  action: cut(action),
  when: cut(when),
  sum: cut(sum),
});

async function replyTo(
  model: Model,
  pages: readonly Pick<Page, 'text'>[],
  timeoutMs: number,
): Promise<z.infer<typeof replySchema>> {
  const [context, deadline] = [await model.contextTokens(), Date.now() + timeoutMs];
  const most = Math.max(
    1,
    Math.min(Math.floor((context * REPLY_SHARE.first - TOKENS.fields) / TOKENS.demand), MOST_DEMANDS),
  );
  const maxOutputTokens = TOKENS.fields + most * TOKENS.demand;
  const excerptBeside = async (tokens: number): Promise<string> =>
    excerptOf(pages, Math.max(300, Math.min((await model.promptBudget(tokens)) - prompt.length, MOST_CHARACTERS)));
  const ask = (document: string) =>
    model.json({
      ...fillPrompt(prompt, { document, most: String(most) }),
      schema: replySchema,
      maxOutputTokens,
      retries: 0,
      timeoutMs: deadline - Date.now(),
    });

  const document = await excerptBeside(maxOutputTokens);
  return ask(document).catch(async (error: unknown) => {
    const shorter = await excerptBeside(context * REPLY_SHARE.afterCutOff);
    if (error instanceof ModelFailure && error.reason === 'cut_off' && shorter.length < document.length)
      return ask(shorter);
    throw error;
  });
}

/**
 * Asks a model for a document's fields and demands. A value that is not of its field's kind is dropped. Throws a
 * `ModelFailure`.
 */
export async function askForProposals(
  model: Model,
  pages: readonly Pick<Page, 'text'>[],
  timeoutMs: number,
): Promise<Proposals> {
  const { demands, ...values } = await replyTo(model, pages, timeoutMs);
  const fields: ProposedValues = {};
  for (const [field, typed] of Object.entries(values) as [FieldName, string | null][]) {
    const parsed = parseTypedValue(field, cut(typed) ?? '', 'en');
    if ('value' in parsed) fields[field] = parsed.value;
  }
  return { fields, demands: demands.slice(0, MOST_DEMANDS).map(trimmed) };
}
