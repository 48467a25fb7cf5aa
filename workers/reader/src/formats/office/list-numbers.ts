const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_IN_LETTERS = 3999;

export const BULLET = '•';

function roman(number: number): string {
  const [letters, value] = ROMAN.find(([, one]) => one <= number) ?? [];
  return letters && value ? letters + roman(number - value) : '';
}

/** After z come aa and bb. */
const alphabetic = (number: number): string =>
  String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));

export function listNumber(number: number, style: string): string {
  const isLettered = /^[ai]$/i.test(style) && number >= 1 && number <= MAX_IN_LETTERS;
  if (!isLettered) return String(number).padStart(style === '01' ? 2 : 1, '0');
  const letters = style.toLowerCase() === 'a' ? alphabetic(number) : roman(number);
  return style === style.toUpperCase() ? letters.toUpperCase() : letters;
}

/** The numbers of a list's next item at a level, outermost first. Deeper levels begin anew. */
export function advance(numbers: readonly number[], level: number, startOf: (level: number) => number): number[] {
  return Array.from({ length: level + 1 }, (_, at) => {
    const before = numbers[at];
    return before === undefined ? startOf(at) : before + Number(at === level);
  });
}
