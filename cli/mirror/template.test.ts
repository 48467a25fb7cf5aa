import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_TEMPLATE, parseTemplate, pathOf } from './template.ts';

const paper = ({ title = 'Abrechnung', unsure = [], ...values }) => ({
  title,
  filename: 'Scan.JPG',
  tags: [],
  filing_number: null,
  unsure_fields: unsure,
  fields: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
});
const known = { date: '2026-03-04', issuer: 'Stadtwerke Aue', type: 'invoice' };

test.each([
  [DEFAULT_TEMPLATE, known, '2026/Stadtwerke Aue/2026-03-04 Abrechnung.jpg'],
  [DEFAULT_TEMPLATE, { ...known, unsure: ['date'] }, 'Unbekannt/Stadtwerke Aue/Abrechnung.jpg'],
  [DEFAULT_TEMPLATE, { issuer: '../..', title: 'NUL' }, 'Unbekannt/Dokument/_NUL.jpg'],
  ['{type}\\{month} {title}.pdf', { ...known, title: '{date}' }, 'Rechnung/03 {date}.jpg'],
  ['{type}/{title}', { ...known, own_type: 'Zeugnis' }, 'Zeugnis/Abrechnung.jpg'],
  ['{number}', { title: 'Scan.JPG' }, 'Scan.jpg'],
])('%s with %j is %s', (template, values, path) => {
  expect(pathOf(parseTemplate(template), paper(values), 'de', false)).toBe(path);
});

test.each(['', '/{title}', '../{title}', '{year}/', '{titel}', '{title', 'a/b/c/d/e/f'])('"%s" is refused', (typed) => {
  expect(() => parseTemplate(typed)).toThrow(/Use \{year\}|at most 4 folders/);
});

test('any title and issuer give three levels that Windows and macOS take', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...'./\\ :*?"<>|\0', 'con', 'LPT1') }),
  );
  const isSafe = (title, issuer) => {
    const levels = pathOf(DEFAULT_TEMPLATE, paper({ title, issuer }), 'de', true).split('/');
    expect(levels).toHaveLength(3);
    for (const level of levels) {
      expect(level).not.toMatch(/^$|^[. ]|[. ]$|[\\:*?"<>|\p{Cc}]|^(con|lpt1)(\.|$)/iu);
      expect(Buffer.byteLength(level)).toBeLessThan(240);
    }
  };
  fc.assert(fc.property(text, text, isSafe), { seed: 1, numRuns: 300 });
});
