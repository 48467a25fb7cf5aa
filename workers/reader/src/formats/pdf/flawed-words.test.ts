import { expect, test } from 'vitest';
import { isFlawed, mendWords } from './flawed-words.ts';

const wordsOf = (line, confidence) =>
  line
    .split(' ')
    .map((text, at) => ({ text, confidence, x0: at, y0: 0, x1: at + 0.9, y1: 1, box: [at, 0, at + 0.9, 1] }));

test('a lost or wrongly mapped letter is a flaw, and a sign of its own is none', () => {
  const flawed = 'B\ufffdckerei Gru\ufffd \ufffdber f¸r MŠrz B?ckerei';
  const words = wordsOf(`${flawed} \ufffd \uf0b7Punkt Škoda 5‰ §3 wann? example.org/a?b=c`, 1);
  expect(words.filter(isFlawed).map(({ text }) => text)).toEqual(flawed.split(' '));
});

test('OCR mends the flawed words and leaves the exact ones', () => {
  const mended = mendWords(wordsOf('G\ufffdste berweisen 108,00', 1), wordsOf('Gäste überweisen 1O3,00 €', 0.9));
  expect(mended.map(({ text, confidence }) => `${text} ${confidence}`)).toEqual([
    'Gäste 0.9',
    'überweisen 0.9',
    '108,00 1',
    '€ 0.9',
  ]);
  expect(mendWords(wordsOf('G\ufffdste', 1), [])[0].confidence).toBeLessThan(0.5);
});
