import { z } from 'zod';
import { daySchema } from '../language/day.ts';
import { LIMITS } from '../platform/limits.ts';
import { failureReasonSchema } from '../platform/model.ts';
import { ASKS, type Asks } from './reading.ts';

const id = z.string().min(1).max(100);

const asksSchema = z.enum(Object.keys(ASKS) as Asks[]);
const periodSchema = z
  .array(z.object({ from: daySchema.optional(), to: daySchema.optional() }).refine(({ from, to }) => from ?? to))
  .max(10)
  .describe('Ranges of days; both ends count. Empty: any time.');

export const correctionSchema = z
  .object({ asks: asksSchema, document_id: id.describe('The paper that is meant.'), period: periodSchema })
  .partial();
export type Correction = z.infer<typeof correctionSchema>;

export const readingSchema = z
  .object({
    asks: asksSchema,
    about: z.string().nullable().describe('The paper or party. Null: the whole archive.'),
    period: periodSchema,
    other_papers: z
      .array(z.object({ id: z.string(), title: z.string() }))
      .describe('Papers that may have been meant instead.'),
  })
  .meta({ id: 'Reading' });
export type Reading = z.infer<typeof readingSchema>;

export const askRequestSchema = z.object({
  question: z.string().trim().min(1).max(LIMITS.questionLength),
  conversation_id: id.nullish().describe('Goes on with this conversation.'),
  document_ids: z
    .array(id)
    .max(50)
    .nullish()
    .describe("Asks these documents alone. Left out, the conversation's choice holds; an empty list asks all."),
  replaces_turn_id: id.nullish().describe('A turn of the conversation that this one takes the place of.'),
  correction: correctionSchema.nullish().describe("Says how the question is meant, in place of an answer's `reading`."),
});
export type AskRequest = z.infer<typeof askRequestSchema>;

const bibliographic = {
  type: z.string().nullable(),
  author: z.string().nullable(),
  publisher: z.string().nullable(),
  year: z.string().nullable(),
  url: z.string().nullable(),
};

export const sourceSchema = z
  .object({
    id: z.number().int().describe('The number of its marker.'),
    title: z.string(),
    ...bibliographic,
    section: z.string().nullable(),
    page: z.number().int(),
    start: z.number().int().describe("Where the quote lies in the page's text."),
    end: z.number().int(),
    confidence: z.number(),
    document_id: z.string(),
    quote: z.string(),
  })
  .meta({ id: 'Source' });
export type CitedSource = z.infer<typeof sourceSchema>;

export const statementSchema = z
  .object({
    text: z.string().describe('Plain text with its markers.'),
    layout: z.enum(['inline', 'item', 'paragraph']).describe('Runs on, begins a list item, or begins a paragraph.'),
    support: z.enum(['cited', 'unsupported', 'remark']).describe('A remark states no fact.'),
  })
  .meta({ id: 'Statement' });
export type AnswerStatement = z.infer<typeof statementSchema>;

export const answerSchema = z
  .object({
    answer: z.string(),
    answered: z.boolean().describe('False: the documents do not say.'),
    statements: z.array(statementSchema).describe('`answer`, sentence by sentence.'),
    sources: z.array(z.string()).describe('In IEEE form.'),
    sources_metadata: z.array(sourceSchema),
    next_steps: z.array(z.object({ text: z.string(), document_id: z.string().nullable() })),
    reading: readingSchema.optional().describe('How the question was understood.'),
    suggestions: z.array(z.string()),
    engine: z.enum(['built-in', 'model']),
    model: z.string().nullable().describe('The model that was asked, if one was.'),
    model_failure: z
      .object({ reason: z.enum([...failureReasonSchema.options, 'unsupported']), message: z.string() })
      .nullable()
      .describe('Why the answer is built-in although a model was asked, or why the answer of the model breaks off.'),
    turn_id: z.string(),
    conversation_id: z.string(),
    confidence: z.number(),
    duration: z.number().describe('Seconds.'),
  })
  .meta({ id: 'Answer' });
export type Answer = z.infer<typeof answerSchema>;
export type NextStep = Answer['next_steps'][number];

/** The `data-*` parts of a streamed answer. A source comes before the statement that first cites it. */
export type AnswerParts = { source: CitedSource; statement: AnswerStatement; answer: Answer };

export const conversationSummarySchema = z
  .object({ id: z.string(), title: z.string().describe('Its first question.'), updated_at: z.string() })
  .meta({ id: 'ConversationSummary' });
export type ConversationSummary = z.infer<typeof conversationSummarySchema>;

export const turnSchema = z.object({
  id: z.string(),
  question: z.string(),
  asked_at: z.string(),
  reply: answerSchema
    .nullable()
    .describe('Null while a document that it cited is in the trash, deleted or closed to the caller.'),
});
export type Turn = z.infer<typeof turnSchema>;

export const conversationSchema = z
  .object({ ...conversationSummarySchema.shape, document_ids: z.array(z.string()), turns: z.array(turnSchema) })
  .meta({ id: 'Conversation' });
export type Conversation = z.infer<typeof conversationSchema>;

export const clickSchema = z.object({ target: z.enum(['citation', 'suggestion']) });
export type AnswerClick = z.infer<typeof clickSchema>;

const rate = z.object({ count: z.number().int(), of: z.number().int() });
export const usageSchema = z
  .object({
    facts_cited: rate.describe('Of all factual sentences.'),
    citations_clicked: rate.describe('Of the answers with citations.'),
    suggestions_clicked: rate.describe('Of the answers with suggestions.'),
    followed_up: rate.describe('Of all conversations.'),
  })
  .meta({ id: 'AskUsage' });
export type AskUsage = z.infer<typeof usageSchema>;

const bibliographicSchema = z.object(bibliographic);
export type Bibliographic = z.infer<typeof bibliographicSchema>;

export const sourceDetailsSchema = z
  .object({
    entered: bibliographicSchema,
    derived: bibliographicSchema.describe("From the document's fields; cited where nothing is entered."),
  })
  .meta({ id: 'SourceDetails' });
export type SourceDetails = z.infer<typeof sourceDetailsSchema>;

const detail = (length: number) => z.string().trim().max(length);
const isWebAddress = (text: string): boolean =>
  !/\s/.test(text) && z.url({ protocol: /^https?$/ }).safeParse(text).success;

export const sourceChangeSchema = z
  .object({
    type: detail(60).nullish(),
    author: detail(LIMITS.valueLength).nullish(),
    publisher: detail(LIMITS.valueLength).nullish(),
    year: detail(20)
      .regex(/^(\d{4})?$/, 'expected a year like 2025')
      .nullish(),
    url: detail(2000)
      .overwrite((text) => (/^[\w-]+\.[a-z]/i.test(text) ? `https://${text}` : text))
      .refine((text) => !text || isWebAddress(text), 'expected an address like https://example.org/page')
      .nullish(),
  })
  .describe('A key that is left out stays as it is; null or an empty text clears it.');
export type SourceChange = z.infer<typeof sourceChangeSchema>;
