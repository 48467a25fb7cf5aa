import fc from 'fast-check';
import { expect, test } from 'vitest';
import { easterSunday } from './easter.ts';

test.each(['1818-03-22', '1954-04-18', '1981-04-19', '2008-03-23', '2025-04-20', '2026-04-05', '2038-04-25'])(
  'Easter falls on %s',
  (day) => expect(easterSunday(Number(day.slice(0, 4)))).toBe(day),
);

test('Easter is a Sunday from 22 March to 25 April', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1583, max: 9999 }), (year) => {
      const day = easterSunday(year);
      expect(new Date(day).getUTCDay()).toBe(0);
      expect(day >= `${year}-03-22` && day <= `${year}-04-25`).toBe(true);
    }),
    { seed: 1 },
  );
});
