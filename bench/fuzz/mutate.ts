export type Random = (below: number) => number;

/** A linear congruential generator; its high bits are the good ones. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

const INTEGERS = [0, 1, 0x7f, 0xff, 0x1000, 0xffff, 0x7fffffff, 0xfffffffe, 0xffffffff];
const NUMBERS = [
  '',
  '0',
  '-1',
  '1.5',
  '4000',
  '999999',
  '99999999999999999999',
  '1e308',
  'NaN',
  'Infinity',
  '__proto__',
];
const TOKENS = [
  ...'<>&"\'{}\\;,=#%[]\n\r\t \0\xff\xc3',
  '<!--',
  '<![CDATA[',
  '&#0;',
  '&#xd800;',
  '\\u-1',
  '\\bin9',
  '=?utf-8?B?',
  '\xcc\x88',
];
const MAX_BYTES = 400_000;

/** Each works on a string of one character for each byte. */
type Mutation = (file: string, at: number, random: Random) => string;

const put = (file: string, at: number, length: number, text: string): string =>
  file.slice(0, at) + text + file.slice(at + length);

function replaceMatch(file: string, pattern: RegExp, random: Random, change: (found: string) => string): string {
  const matches = [...file.matchAll(pattern)];
  if (matches.length === 0) return file;
  const match = pick(matches, random);
  return put(file, match.index, match[0].length, change(match[0]));
}

const flood = (text: string, random: Random): string => text.repeat(random(MAX_BYTES / (text.length || 1)));

const MUTATIONS: Mutation[] = [
  (file, at) => file.slice(0, at + 1),
  (file, at, random) => put(file, at, 1, String.fromCharCode(random(256))),
  (file, at, random) => put(file, at, random(40), ''),
  (file, at, random) => put(file, at, 0, pick(TOKENS, random)),
  (file, at, random) => put(file, at, 0, file.slice(random(file.length)).slice(0, random(200))),
  (file, at, random) => {
    const integer = Buffer.from(Uint32Array.of(pick(INTEGERS, random)).buffer).toString('latin1');
    return put(file, at - (at % pick([1, 4], random)), 4, integer);
  },
  (file, _, random) => replaceMatch(file, /\d+/g, random, () => pick(NUMBERS, random)),
  (file, _, random) => replaceMatch(file, /(?<==")[^"]{0,80}(?=")/g, random, () => pick(NUMBERS, random)),
  // Long runs of one thing show up work that grows faster than the file.
  (file, at, random) => put(file, at, 0, flood(pick(TOKENS, random), random)),
  (file, at, random) => put(file, at, 0, flood(file.slice(at, at + 1 + random(30)), random)),
  (file, _, random) =>
    replaceMatch(file, /<([\w:-]{1,40})[^<>]{0,200}?(?:\/>|>[^]{0,300}?<\/\1>)/g, random, (element) =>
      flood(element, random),
    ),
];

export function mutate(bytes: Uint8Array, random: Random): Uint8Array {
  let file = Buffer.from(bytes).toString('latin1');
  for (let count = 1 + random(3); count > 0; count--) file = pick(MUTATIONS, random)(file, random(file.length), random);
  return new Uint8Array(Buffer.from(file, 'latin1'));
}
