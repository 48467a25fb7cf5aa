import type { Language } from '#schema/language.ts';

interface NumberWords {
  /** From 1 to 19. */
  small: string;
  /** 20, 30 … 90. */
  tens: string;
  join: (tens: string, ones: string) => string[];
}

function spelled({ small, tens, join }: NumberWords, roundTens = tens): Map<number, string[]> {
  const ones = small.split(' ');
  const words = new Map(ones.map((word, index) => [index + 1, [word]]));
  roundTens.split(' ').forEach((word, index) => words.set(20 + 10 * index, [word]));
  tens.split(' ').forEach((ten, index) => {
    ones.slice(0, 9).forEach((one, offset) => words.set(21 + 10 * index + offset, join(ten, one)));
  });
  return words;
}

const listed = (
  words: Map<number, string[]>,
  inflect: (word: string, value: number) => string[] = (word) => [word],
): Record<number, string> =>
  Object.fromEntries([...words].map(([value, forms]) => [value, forms.flatMap((form) => inflect(form, value)).join()]));

const german = spelled({
  small:
    'eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn',
  tens: 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig',
  join: (ten, one) => [`${one === 'eins' ? 'ein' : one}und${ten}`],
});
const germanYears = new Map([...german].map(([value, [word]]) => [2000 + value, [`zweitausend${word}`]]));
const GERMAN_ORDINAL_STEMS: Record<number, string> = { 1: 'erst', 3: 'dritt', 7: 'siebt', 8: 'acht' };

function germanOrdinals(word: string, value: number): string[] {
  const stem = GERMAN_ORDINAL_STEMS[value] ?? word + (value < 20 ? 't' : 'st');
  return value > 31 ? [] : ['e', 'er', 'en', 'em', 'es'].map((ending) => stem + ending);
}

const joinEnglish = (ten: string, one: string): string[] => [`${ten} ${one}`, `${ten}-${one}`, ten + one];
const english = spelled({
  small:
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  tens: 'twenty thirty forty fifty sixty seventy eighty ninety',
  join: joinEnglish,
});
const englishOrdinals = spelled(
  {
    small:
      'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth',
    tens: 'twenty thirty',
    join: joinEnglish,
  },
  'twentieth thirtieth',
);

export const NUMBER_WORDS: Record<Language, Record<string, Record<number, string>>> = {
  de: {
    number: { ...listed(german), 0: 'null', 2: 'zwei, zwo' },
    ordinalWord: listed(german, germanOrdinals),
    year: listed(germanYears),
  },
  en: { number: listed(english), ordinalWord: listed(englishOrdinals) },
};
