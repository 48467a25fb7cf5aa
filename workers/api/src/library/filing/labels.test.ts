import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberOn, papersIn } from './labels.ts';

/** `-` is a page, `_` a blank one, `|` a separator sheet, and a digit a label. */
const stackOf = (signs) =>
  [...signs].map((sign, index) => ({
    number: index + 1,
    condition: sign === '_' ? 'blank' : 'ok',
    codes: sign === '|' ? [{ text: 'PATCHT' }] : /\d/.test(sign) ? [{ text: `ASN0000${sign}` }] : undefined,
  }));

test.each([
  ['--|-', '1,2 4'],
  ['|_-_|_|-|', '3,4 8'],
  ['1-2--', '1,2 3,4,5'],
  ['-1|2', '1 2 4'],
  ['11-2', '1,2,3 4'],
  ['|', ''],
])('the stack %s has the papers %s', (signs, papers) => {
  expect(papersIn(stackOf(signs)).join(' ')).toBe(papers);
});

test('no page with anything on it but a separator is left out, or moved', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[-_|12]{0,12}$/), (signs) => {
      const isPrinted = (number) => !'_|'.includes(signs[number - 1]);
      const all = stackOf(signs).map(({ number }) => number);
      expect(papersIn(stackOf(signs)).flat().filter(isPrinted)).toEqual(all.filter(isPrinted));
    }),
    { seed: 1 },
  );
});

test.each([
  [['ASN00123'], 123],
  [['ASN-7', 'https://example.org'], 7],
  [['ASN1', 'ASN2'], undefined],
  [['ASN0'], undefined],
  [['ASN0041877203'], undefined],
  [['ASNIERES 92600'], undefined],
])('the codes %j give the number %s', (texts, number) => {
  expect(numberOn({ codes: texts.map((text) => ({ text })) })).toBe(number);
});
