import { expect, test } from 'vitest';
import { isForeign } from './is-foreign.ts';

const lines = (count, text, confidence) =>
  Array(count).fill(text.split(' ').map((word) => ({ text: word, confidence })));
const [german, guessed] = ['Der Beitrag ist am dritten Werktag fällig', 'YBaxaeMasg rocrioxa viBaHoBa COODLLAEM'];

test('a page is foreign if much of its prose is guessed, but not for some small print or stray marks', () => {
  expect(isForeign([...lines(6, german, 0.98), ...lines(6, guessed, 0.4)])).toBe(true);
  expect(isForeign([...lines(20, german, 0.98), ...lines(4, guessed, 0.4)])).toBe(false);
  expect(isForeign([...lines(2, german, 0.98), ...lines(9, 'ner Mi', 0.2)])).toBe(false);
});
