import { expect, test } from 'vitest';
import { accented } from './accented.ts';

const seen = (readings) => Object.entries(readings).map(([model, text]) => [model, new Map([[text, 0.95]])]);

test.each([
  ['Watecka,', 0.95, { fra: 'Watecka', pol: 'Wałęcka.' }, 'Wałęcka,'],
  ['Francois', 0.95, { fra: 'François', pol: 'Franęois' }, 'François'],
  ['Pena', 0.95, { fra: 'Peña', pol: 'Peńa' }, 'Peña'],
  ['Melanie', 0.6, { fra: 'Mélanie', pol: 'Mólanie' }, 'Mélanie'],
  ['Lef&vre', 0.4, { fra: 'Lefèvre' }, 'Lefèvre'],
  ['Yılmaz', 0.95, { tur: 'Yılmaz' }, 'Yılmaz'],
  ['aoüt', 0.95, { fra: 'août' }, 'août'],
  ['Möller', 0.6, { fra: 'Môller', pol: 'Móller' }, undefined],
  ['Gärtner', 0.95, { fra: 'Gârtner', tur: 'Gârtner' }, undefined],
  ['Prıvate', 0.95, { tur: 'Prıvate' }, undefined],
  ['Item', 0.5, { tur: 'İtem' }, undefined],
  ['Meier', 0.95, { pol: 'Męler' }, undefined],
])('%s, read with %d and as %j, becomes %s', (text, confidence, readings, wanted) => {
  expect(accented({ text, confidence }, seen(readings))?.text).toBe(wanted);
});
