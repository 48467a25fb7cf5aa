import { z } from 'zod';

export const boxSchema = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .describe('x0, y0, x1, y1 from the top left, as shares of the page as shown.');
export type Box = z.infer<typeof boxSchema>;

export const wordSchema = z.object({
  start: z.number().int().describe("Offset into the page's text, in UTF-16 code units."),
  end: z.number().int(),
  box: boxSchema,
  confidence: z.number().describe('0 to 1; always 1 for real text.'),
});
export type Word = z.infer<typeof wordSchema>;

export const pageInfoSchema = z
  .object({
    number: z.number().int(),
    source: z
      .enum(['text', 'ocr', 'flow'])
      .describe('`text`: a PDF text layer; `ocr`: recognised; `flow`: a format without pages, shown as text.'),
    condition: z.enum(['ok', 'blank', 'unreadable']),
    width: z.number().describe('Of the page as shown, in any unit; 0 for `flow`.'),
    height: z.number(),
  })
  .meta({ id: 'PageInfo' });
export type PageInfo = z.infer<typeof pageInfoSchema>;

const pageCodeSchema = z.object({ text: z.string(), box: boxSchema }).meta({ id: 'PageCode' });
export type PageCode = z.infer<typeof pageCodeSchema>;

export const pageSchema = z
  .object({
    ...pageInfoSchema.shape,
    text: z
      .string()
      .describe(
        'In reading order and NFC. A line feed ends a line, an empty line a block; a tab separates cells of a row.',
      ),
    words: z.array(wordSchema).describe('In the order of the text. Empty for `flow`.'),
    codes: z.array(pageCodeSchema).optional().describe('What its QR codes and barcodes hold, if it has any.'),
  })
  .meta({ id: 'Page' });
export type Page = z.infer<typeof pageSchema>;

export const evidenceSchema = z
  .object({
    page: z.number().int(),
    text: z.string(),
    start: z.number().int().describe("Offsets into the page's text."),
    end: z.number().int(),
    box: boxSchema.nullable(),
  })
  .meta({ id: 'Evidence' });
export type Evidence = z.infer<typeof evidenceSchema>;
