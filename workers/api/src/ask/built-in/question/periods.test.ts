import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPeriod } from './periods.ts';

const TODAY = '2026-01-15';
const rangesIn = (text, outlook) =>
  findPeriod(text, TODAY, outlook)
    ?.ranges.map(({ from = '', to = '' }) => `${from}..${to}`)
    .join(' ');

test.each([
  ['Ausgaben 2025', '2025-01-01..2025-12-31'],
  ['im Februar 2024', '2024-02-01..2024-02-29'],
  ['im November', '2025-11-01..2025-11-30'],
  ['für 03/2025', '2025-03-01..2025-03-31'],
  ['letzten Monat', '2025-12-01..2025-12-31'],
  ['last year', '2025-01-01..2025-12-31'],
  ['im 2. Quartal 2025', '2025-04-01..2025-06-30'],
  ['im letzten Quartal', '2025-10-01..2025-12-31'],
  ['im ersten Halbjahr 2025', '2025-01-01..2025-06-30'],
  ['in den letzten 12 Monaten', '2025-01-16..2026-01-15'],
  ['die letzten drei Wochen', '2025-12-26..2026-01-15'],
  ['von 2023 bis 2025', '2023-01-01..2025-12-31'],
  ['2023-2025', '2023-01-01..2025-12-31'],
  ['zwischen 2023 und 2025', '2023-01-01..2025-12-31'],
  ['von März bis Juni 2024', '2024-03-01..2024-06-30'],
  ['von November bis Februar 2025', '2024-11-01..2025-02-28'],
  ['vom 1.3. bis 15.4.2025', '2025-03-01..2025-04-15'],
  ['2024 und 2026', '2024-01-01..2024-12-31 2026-01-01..2026-12-31'],
  ['im Oktober und Dezember', '2025-10-01..2025-10-31 2025-12-01..2025-12-31'],
  ['seit 2024', '2024-01-01..'],
  ['nach 2024', '2025-01-01..'],
  ['bis 2024', '..2024-12-31'],
  ['Vor 2026', '..2025-12-31'],
  ['Wie viel habe ich 2026 im März gezahlt?', '2026-03-01..2026-03-31'],
  ['Wie viel habe ich 2024 für Strom im März gezahlt?', '2024-03-01..2024-03-31'],
  ['vorletztes Jahr im April', '2024-04-01..2024-04-30'],
  ['im März des Jahres 2024', '2024-03-01..2024-03-31'],
  ['in April last year', '2025-04-01..2025-04-30'],
  ['in 2024 in the first quarter', '2024-01-01..2024-03-31'],
  ['2026 im ersten Quartal', '2026-01-01..2026-03-31'],
  ['erstes Halbjahr letzten Jahres', '2025-01-01..2025-06-30'],
  ['the first half of last year', '2025-01-01..2025-06-30'],
  ['im letzten Quartal 2024', '2024-10-01..2024-12-31'],
  ['2024 im März und Mai', '2024-03-01..2024-03-31 2024-05-01..2024-05-31'],
  ['2024 im März und 2025 im Mai', '2024-03-01..2024-03-31 2025-05-01..2025-05-31'],
  ['2023 von November bis Februar', '2023-11-01..2024-02-29'],
  ['seit März letzten Jahres', '2025-03-01..'],
  ['bis Anfang 2026', '..2026-01-31'],
  ['bis Ende 2025', '..2025-12-31'],
  ['vor Ende 2025', '..2025-12-31'],
  ['seit Anfang 2025', '2025-01-01..'],
  ['seit Ende 2025', '2025-12-01..'],
  ['seit Ende März', '2025-03-22..'],
  ['ab Mitte 2025', '2025-07-01..'],
  ['bis Mitte März 2025', '..2025-03-15'],
  ['since the end of last year', '2025-12-01..'],
  ['until early 2026', '..2026-01-31'],
  ['von Mitte 2024 bis Anfang 2026', '2024-07-01..2026-01-31'],
  ['2024 und seit 2026', '2024-01-01..2024-12-31 2026-01-01..'],
  ['nach 2023 und vor 2026', '2024-01-01..2025-12-31'],
  ['ohne Miete 2025', '2025-01-01..2025-12-31'],
])('in January 2026, "%s" is %s', (text, ranges) => {
  expect(rangesIn(text)).toBe(ranges);
  expect(findPeriod(text, TODAY).isPartial).toBeUndefined();
});

test.each([
  ['ohne 2025', ''],
  ['außer 2024 und 2025', ''],
  ['except for last year', ''],
  ['ohne die Rechnungen aus 2025', ''],
  ['alles, 2025 ausgenommen', ''],
  ['außer im März 2025', ''],
  ['2025 ohne März', '2025-01-01..2025-12-31'],
  ['ohne 2025 seit 2023', '2023-01-01..'],
  ['im März mehr als 2024', '2025-03-01..2025-03-31'],
  ['2025 für Strom und 2024 für Gas', '2025-01-01..2025-12-31'],
  ['2024 und 2025 im März', '2024-01-01..2024-12-31 2025-01-01..2025-12-31'],
  ['für die Steuer 2024 im März', '2024-03-01..2024-03-31'],
  ['im Sommer 2025', '2025-01-01..2025-12-31'],
  ['Anfang 2025', '2025-01-01..2025-12-31'],
])('"%s" says more than "%s"', (text, ranges) => {
  expect(rangesIn(text)).toBe(ranges);
  expect(findPeriod(text, TODAY).isPartial).toBe(true);
});

test.each([
  ['bis zum 3.2.', '..2026-02-03'],
  ['bis Ende März', '..2026-03-31'],
  ['im November', '2026-11-01..2026-11-30'],
  ['nächste Woche', '2026-01-19..2026-01-25'],
  ['in the next 30 days', '2026-01-15..2026-02-14'],
])('looking ahead, "%s" is %s', (text, ranges) => {
  expect(rangesIn(text, 'ahead')).toBe(ranges);
});

test.each(['Rechnung R-2025-17', 'Rechnung 2026-041', '2025,50 €', '2000 Euro', 'May I ask'])(
  '"%s" names no period',
  (text) => {
    expect(findPeriod(text, TODAY)).toBeUndefined();
  },
);

test('whatever is typed, a period is made of real days in order', () => {
  const words = [
    'seit',
    'bis',
    'und',
    'vor',
    'zwischen',
    'im',
    'März',
    'Dezember',
    '2024',
    '2026',
    'Q3',
    '29.2.',
    '31.12.2025',
    'letzten',
    '999',
    'Monate',
    'Jahr',
    '-',
    'Anfang',
    'Mitte',
    'Ende',
    'nach',
    'ohne',
  ];
  const property = fc.property(
    fc.array(fc.constantFrom(...words), { maxLength: 7 }),
    fc.constantFrom('back', 'ahead'),
    (typed, outlook) => {
      for (const { from, to } of findPeriod(typed.join(' '), TODAY, outlook)?.ranges ?? []) {
        for (const day of [from, to].filter(Boolean)) expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
        expect((from ?? '') <= (to ?? '9999')).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
