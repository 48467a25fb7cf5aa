import { z } from 'zod';
import type { Page } from '#schema/pages.ts';
import { DOCUMENT_TYPES, type FieldName } from '#schema/vocabulary.ts';
import prompt from '../../../../prompts/extract_fields.txt';
import { parseTypedValue } from '../language/index.ts';
import { fillPrompt, type Model } from '../model/index.ts';
import type { Proposals } from './advice/proposals.ts';

const REPLY_TOKENS = 400;
/** Fields stand at the beginning and the end, so more text would only cost time. */
const MOST_CHARACTERS = 8000;
const GAP = '\n[…]\n';

const stated = z.string().nullable();
const replySchema = z.object({
  type: z.enum(Object.keys(DOCUMENT_TYPES)).nullable(),
  issuer: stated,
  date: stated,
  amount: stated,
  currency: stated,
  due_date: stated,
  iban: stated,
  reference: stated,
});

function excerptOf(pages: readonly Page[], length: number): string {
  const text = pages.map((page) => page.text).join('\n\n');
  if (text.length <= length) return text;
  const third = Math.floor((length - GAP.length) / 3);
  return text.slice(0, 2 * third) + GAP + text.slice(-third);
}

/** The model's values in stored form; any that is not of its field's kind is dropped. Throws a `ModelFailure`. */
export async function askModel(model: Model, pages: readonly Page[], timeoutMs: number): Promise<Proposals> {
  const room = (await model.promptBudget(REPLY_TOKENS)) - prompt.length;
  const document = excerptOf(pages, Math.max(300, Math.min(room, MOST_CHARACTERS)));
  const reply = await model.json({
    ...fillPrompt(prompt, { document }),
    schema: replySchema,
    maxOutputTokens: REPLY_TOKENS,
    retries: 0,
    timeoutMs,
  });

  const proposals: Proposals = {};
  for (const [field, typed] of Object.entries(reply) as [FieldName, string | null][]) {
    const parsed = parseTypedValue(field, typed?.slice(0, 200) ?? '', 'en');
    if ('value' in parsed) proposals[field] = parsed.value;
  }
  return proposals;
}
