import { expect, test } from 'vitest';
import { flowPages } from './flow-pages.ts';

test('a form feed breaks the page, and an empty text is one blank page', () => {
  expect(flowPages('Gru\u0308ße\fAnlage\f').map(({ number, text }) => [number, text])).toEqual([
    [1, 'Grüße'],
    [2, 'Anlage'],
  ]);
  expect(flowPages(' \n')).toMatchObject([{ condition: 'blank', text: '' }]);
});

test.each([
  ['blocks', `${'Zeile\n'.repeat(99)}Ende\n\n`.repeat(400).trim(), '\n\n'],
  ['one word of emoji', `a${'😀'.repeat(120_000)}`, ''],
])('a long text of %s is cut without loss', (_, text, separator) => {
  const pages = flowPages(text).map((page) => page.text);
  expect(pages.every((page) => page.length <= 100_000 && page.isWellFormed())).toBe(true);
  expect(pages.join(separator)).toBe(text);
});

test('more text than the limit is refused', () => {
  expect(() => flowPages('a'.repeat(3_000_001))).toThrow('3,000,000');
});
