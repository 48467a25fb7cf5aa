import { expect, test } from 'vitest';
import { usualFiling } from './usual-filing.ts';

const plain = { tags: [], ownValues: [], visibility: 'household', enteredType: null };
const filed = {
  tags: ['Auto'],
  ownValues: [{ name: 'Wagen', value: 'Bus' }],
  visibility: 'private',
  enteredType: 'contract',
};
const all = { add_tags: ['Auto'], own_values: filed.ownValues, type: 'contract', make_private: true };

test.each([
  ['the third time', filed, [filed, filed], [], all],
  ['three of five', filed, [plain, filed, plain, filed], [], all],
  ['not the second time', filed, [filed, plain], [], undefined],
  ['not on a paper that was left as it is', plain, [filed, filed, filed], [], undefined],
  ['not for papers that nobody filed', plain, [plain, plain], [], undefined],
  ['not what a rule does', filed, [filed, filed], [all], undefined],
  ['only what is alike', filed, [filed, { ...plain, tags: ['Auto', 'Haus'] }], [], { add_tags: ['Auto'] }],
])('a rule is offered: %s', (_, paper, others, covered, offer) => {
  expect(usualFiling(paper, others, covered)).toEqual(offer);
});
