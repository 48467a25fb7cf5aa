import { expect, test } from 'vitest';
import { fitterFor } from './fit-choices.ts';
import { holding } from './samples.ts';

const caseWhere = (isMarkedRight) => ({
  options: [
    { features: { marked: 1, alike: 1 }, isRight: isMarkedRight },
    { features: { alike: 1 }, isRight: !isMarkedRight },
  ],
});

test('a weight is the logarithm of the odds that its feature gives, and one that tells nothing is left out', () => {
  const fit = fitterFor(
    Array.from({ length: 400 }, (_, at) => caseWhere(at % 4 > 0)),
    0.001,
  );
  expect(fit()).toEqual({ marked: Number(Math.log(3).toFixed(2)) });
  expect(fit((at) => at % 4 < 2)).toEqual({});
});

test.each([
  ['250', 'Selbstbehalt 250,00 €', true],
  ['250', 'Summe 1.250,00 €', false],
  ['12', 'am 12.03.2026', false],
  ['08.01.2027', 'bis 08.01.2027.', true],
])('whether "%s" is in "%s": %s', (answer, text, wanted) => {
  expect(holding({ answers: [answer] })(text)).toBe(wanted);
});
