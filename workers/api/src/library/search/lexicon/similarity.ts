// How well a word of the archive stands in for a word that was typed, from 0 to 1. All words are keys.
import { distance } from 'fastest-levenshtein';
import type { Language } from '#schema/language/language.ts';
import { wordSet } from '../../../language/index.ts';
import { isPaperworkWord } from './thesaurus.ts';
import { formsOf } from './word-forms.ts';

const SIMILARITY = { stem: 0.95, foreignStem: 0.75, root: 0.85, head: 0.75, modifier: 0.65, middle: 0.6, derived: 0.6 };

/**
 * The length from which an English word is looked for inside others. English has few compounds, and a shorter word is
 * mostly inside another by chance: "rent" in "parent".
 */
const LONG_ENGLISH_WORD = 6;

/** These begin or end unrelated words: "Perso" is not in "Personen", nor "Pass" in "Anpassung". */
const SHORT_FORMS = wordSet('perso, pass, est, alg, weg');

function inflection(typed: string, word: string, language: Language): number {
  const [one, other] = [formsOf(typed), formsOf(word)];
  if (one[language] === other[language]) return SIMILARITY.stem;
  if (typed.length < 4 || word.length < 4) return 0;
  if (language === 'de' && one.root === other.root) return SIMILARITY.root;
  // "Rente" is no form of "rent".
  return language === 'de' && one.en === other.en && !isPaperworkWord(typed) ? SIMILARITY.foreignStem : 0;
}

/** What follows a stem that stands for its word, as "e" and "ungs" do after "rat" and "zahl". */
const LINK = /^(?:$|e|s|t|ung)/;

const PREFIX = /^(?:ab|an|auf|aus|be|ein|ent|er|ge|mit|um|un|ver|vor|zu)$/;

const isWordOfItsOwn = (rest: string) => rest.length >= 3 && isPaperworkWord(rest.replace(/^e?s(?=[^ctp])/, ''));

/** Whether a word is inside another only by chance, as "amt" is in "gesamt" and "teuer" in "Steuer". */
function isByChance(typed: string, core: string, before: string, after: string): boolean {
  const isTailOfOther = [1, 2].some(
    (more) => before.length >= more && isPaperworkWord(before.slice(-more) + core + after),
  );
  if (before.length === 1 || (isTailOfOther && !PREFIX.test(before))) return true;
  if (core.length === 3) {
    const rest = (core + after).slice(typed.length);
    return ![before, rest].every((side) => side.length < 3 || isWordOfItsOwn(side)) || before.length === 2;
  }
  return core !== typed && core.length === 4 && !LINK.test(after) && !isWordOfItsOwn(after);
}

function compound(typed: string, word: string): number {
  const { de, root } = formsOf(typed);
  const mayBeParticiple = typed.startsWith(root) || !isPaperworkWord(typed);
  const core = (mayBeParticiple ? [de, root] : [de]).find((form) => form.length >= 3 && word.includes(form));
  if (!core) return 0;
  const before = word.slice(0, word.indexOf(core));
  const after = word.slice(before.length + core.length);
  if (isByChance(typed, core, before, after)) return 0;
  if (!before) return after.length >= 3 ? SIMILARITY.modifier : 0;
  if (inflection(typed, core + after, 'de') > 0) return PREFIX.test(before) ? SIMILARITY.middle : SIMILARITY.head;
  return after.length >= 3 && (core.length > 4 || before.length > 3) ? SIMILARITY.middle : 0;
}

/** Whether two long words have much in common: "Schießpulver" and "Pulvermühle". */
export function sharesSubstring(typed: string, word: string): boolean {
  const length = Math.max(6, Math.ceil(typed.length * 0.45));
  for (let at = 0; at + length <= typed.length; at++) {
    const stretch = typed.slice(at, at + length);
    if (word.includes(stretch) && (at === 0 || word.startsWith(stretch))) return true;
  }
  return false;
}

function derivation(typed: string, word: string): number {
  let shared = 0;
  while (shared < typed.length && typed[shared] === word[shared]) shared++;
  const isClose =
    shared >= Math.max(5, 0.75 * Math.min(typed.length, word.length)) &&
    typed.length - shared <= 3 &&
    word.length - shared <= 4;
  return isClose ? SIMILARITY.derived : 0;
}

/** How well `word` stands in for `typed`: by inflection, derivation, or as part of a compound. */
export function similarity(typed: string, word: string, language: Language): number {
  if (typed === word) return 1;
  const { en } = formsOf(typed);
  if (SHORT_FORMS.has(typed)) return 0;
  const mayBePart = language === 'de' || (typed.length >= LONG_ENGLISH_WORD && word.includes(en.replace(/i$/, '')));
  const asPart = mayBePart ? compound(typed, word) : 0;
  return inflection(typed, word, language) || asPart || derivation(typed, word);
}

/** A key in which letters that OCR mistakes for each other come out alike. */
const ocrKey = (key: string) => key.replace(/rn/g, 'm').replace(/ii/g, 'u').replace(/[lj]/g, 'i').replace(/q/g, 'g');

export function isMisread(typed: string, word: string): boolean {
  return typed.length >= 5 && distance(typed, word) <= 3 && ocrKey(typed) === ocrKey(word);
}

const lettersOf = (word: string) => [...word].sort().join('');

/**
 * Whether `typed` is `word` with typos: one from five letters on, two from eleven, or from nine within the word. A
 * letter in the wrong place is one typo.
 */
export function isMistyped(typed: string, word: string): boolean {
  const isAlikeAtEnds = typed.slice(0, 2) === word.slice(0, 2) && typed.slice(-3) === word.slice(-3);
  const allowedEdits = typed.length >= (isAlikeAtEnds ? 9 : 11) ? 2 : 1;
  if (typed.length < 5 || Math.abs(typed.length - word.length) > allowedEdits + 2) return false;
  const edits = distance(typed, word);
  if (edits <= allowedEdits || (edits === 2 && lettersOf(typed) === lettersOf(word))) return true;
  const { de } = formsOf(typed);
  return de.length >= 7 && edits <= 4 && distance(de, formsOf(word).de) <= 1;
}
