import { expect, test } from 'vitest';
import { scoresOf } from './answers.ts';

const reply = (engine, duration, ...statements) => ({
  engine,
  duration,
  model: 'small',
  answered: statements.some(([support]) => support === 'cited'),
  statements: statements.map(([support, text]) => ({ support, text })),
});

test('only a cited sentence makes an answer right', () => {
  const answerable = [
    { answers: ['12 € im Monat'], reply: reply('model', 3, ['cited', 'Es sind 12 €[1] im Monat.']) },
    {
      answers: ['99 €'],
      reply: reply('model', 2, ['cited', 'Es gibt eine Gebühr[1].'], ['unsupported', 'Sie ist 99 €.']),
    },
  ];
  expect(scoresOf(answerable, [reply('built-in', 1, ['remark', 'Nichts gefunden.'])])).toEqual({
    model: 'small',
    right: { count: 1, of: 2 },
    declined: { count: 1, of: 1 },
    cited: { count: 2, of: 3 },
    replaced: { count: 1, of: 3 },
    medianSeconds: 2,
  });
});
