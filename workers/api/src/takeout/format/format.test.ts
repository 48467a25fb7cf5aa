import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { NO_FILING } from '../../documents/index.ts';
import { addFiling } from '../sections/documents/filing.ts';
import { draftRecordSchema } from './draft.ts';
import { fromPaperless } from './from-paperless.ts';
import { readLines, writeLines } from './json-lines.ts';

const BLANK = { title: 'Blatt', filename: 'a.pdf', created: null, added: null, correspondent: null, type: null };
const NOTHING = { tags: [], notes: [], custom_fields: [], serial_number: null };
const now = Date.parse('2026-03-20T12:00:00Z');
const convert = (given, timeZone = 'Europe/Berlin') =>
  fromPaperless({ ...BLANK, ...NOTHING, ...given }, { now, timeZone, language: 'de' });

test.each([
  ['2023-01-02', 'America/New_York', '2023-01-02'],
  ['2023-01-02T23:00:00Z', 'Europe/Berlin', '2023-01-03'],
  ['2023-07-02T22:00:00.123Z', 'Europe/Berlin', '2023-07-03'],
  ['2023-01-03T00:00:00+01:00', 'America/New_York', '2023-01-02'],
  ['2023-01-02T23:30:00', 'Europe/Berlin', '2023-01-02'],
  ['2023-02-30', 'Europe/Berlin', undefined],
  ['gestern', 'Europe/Berlin', undefined],
])('a paper created %s is dated, in %s, %s', (created, timeZone, date) => {
  expect(convert({ created }, timeZone).entered.date?.value).toBe(date);
});

test.each([
  ['2026-03-06', '2026-03-10T08:00:00Z', null],
  ['2026-03-05', '2026-03-19T08:00:00Z', '2026-03-20'],
  ['2026-03-19', '2025-01-01T08:00:00Z', '2026-03-20'],
  [null, null, '2026-03-20'],
])('a paper of %s, added %s, is settled on %s', (created, added, day) => {
  expect(convert({ created, added }).settled_on).toBe(day);
});

test('a type that has no counterpart becomes an own one, and leaves the built-in type to the reading', () => {
  expect(convert({ type: 'invoice' })).toMatchObject({ entered: { type: { value: 'invoice' } }, own_values: [] });
  expect(convert({ type: 'Zeugnis' }).entered).toEqual({ own_type: expect.objectContaining({ value: 'Zeugnis' }) });
});

test.each([
  ['money', '12.5 EUR', { value: '12.50 EUR', kind: 'money' }],
  ['money', '-7', { value: '-7.00', kind: 'money' }],
  ['number', '1.234', { value: '1.234', kind: 'number' }],
  ['number', '1e+21', { value: '1e+21' }],
  ['date', '2027-03-31', { value: '2027-03-31', kind: 'date' }],
  ['date', 'bald', { value: 'bald' }],
])('a custom field of the kind %s with %s keeps its kind if it fits', (kind, value, stored) => {
  expect(convert({ custom_fields: [{ name: 'Feld', kind, value }] }).own_values).toEqual([{ name: 'Feld', ...stored }]);
});

test('filing that is there stays, and what does not fit is named', () => {
  const before = { ...NO_FILING, tags: ['Haus'], filingNumber: 1, ownValues: [{ name: 'Raum', value: 'Bad' }] };
  const note = (text) => ({ id: text[0], text, author: null, created_at: '2026-01-01' });
  const { filing, dropped } = addFiling(before, {
    tags: ['haus', ' Neu\n', ''],
    filingNumber: 2,
    ownValues: [{ name: 'Raum', value: 'Küche' }],
    notes: [note('Kurz'), note('x'.repeat(FILING_LIMITS.textLength + 1))],
  });
  expect(filing).toEqual({ ...before, tags: ['Haus', 'Neu'], notes: [note('Kurz')] });
  expect(dropped).toEqual(['', 'Raum', 'x'.repeat(40), '#2']);
});

test('a draft whose source did not come along can move again', () => {
  const id = draftRecordSchema.shape.sources.element.shape.document_id;
  expect(['', 'a'.repeat(25), '../x'].map((one) => id.safeParse(one).success)).toEqual([true, true, false]);
});

test('lines come back as they were written, wherever the bytes are cut', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.string({ unit: 'binary' })),
    fc.integer({ min: 1, max: 30 }),
    async (items, size) => {
      const bytes = new Uint8Array(await new Response(writeLines(items.values())).arrayBuffer());
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const read = [];
      for await (const line of readLines(ReadableStream.from(chunks), z.string())) read.push(line);
      expect(read).toEqual(items);
    },
  );
  await fc.assert(property, { seed: 6 });
});
