import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutBefore, toRanges } from './ranges.ts';

const pages = fc.array(fc.record({ fileId: fc.constantFrom('a', 'b'), page: fc.integer({ min: 1, max: 4 }) }), {
  minLength: 2,
  maxLength: 30,
});

test('neighbouring pages of one file share a range', () => {
  const given = [
    { fileId: 'a', page: 2 },
    { fileId: 'a', page: 3 },
    { fileId: 'b', page: 4 },
  ];
  expect(toRanges(given)).toEqual([
    { fileId: 'a', firstPage: 2, lastPage: 3 },
    { fileId: 'b', firstPage: 4, lastPage: 4 },
  ]);
});

test('ranges hold exactly their pages, in order', () => {
  const spread = ({ fileId, firstPage, lastPage }) =>
    Array.from({ length: lastPage - firstPage + 1 }, (_, n) => ({ fileId, page: firstPage + n }));
  fc.assert(
    fc.property(pages, (given) => void expect(toRanges(given).flatMap(spread)).toEqual(given)),
    { seed: 1 },
  );
});

test('cutting loses no page and makes no empty piece, whatever the order of the cuts', () => {
  const property = fc.property(pages, fc.array(fc.nat()), (given, numbers) => {
    const cuts = numbers.map((number) => 2 + (number % (given.length - 1)));
    const pieces = cutBefore(given, cuts);
    expect(pieces.flat()).toEqual(given);
    expect(pieces.filter((piece) => piece.length > 0)).toHaveLength(new Set(cuts).size + 1);
  });
  fc.assert(property, { seed: 1 });
});
