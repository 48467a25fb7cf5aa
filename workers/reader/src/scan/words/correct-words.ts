import { joinWords, type PlacedWord } from '../../layout/placed-word.ts';
import { heightOf } from '../../layout/rect.ts';

/** What the German model, which has no section sign, takes one for. */
const NO_SECTION_SIGN = /^(\(?)([$&S85§]{1,2}|[$&§](?=\d))(?=$|(?<=[$&§])\d)/;
const SECTION_NUMBER = /^\d{1,4}[a-z]?,?$/;
const BEFORE_SECTION = /^\(?(?:gemäß|gem\.|nach|laut|vgl\.|i\.V\.m\.|des)$/i;
/** A part of a section, or a statute's abbreviation such as BGB, UStG or AO. */
const AFTER_SECTION = /^(?:Abs\.?|Absatz|Satz|ff?\.|[A-Z][A-Za-z]{0,6}(?:G|GB|GO)|SGB|AO|ZPO|StVO)[).,;:]{0,2}$/;

/** Corrects what the models get wrong by their nature, in the words of one line. */
export function correctWords(words: PlacedWord[]): PlacedWord[] {
  return closeNumbers(words).map((word, index, all) => ({
    ...word,
    text: withSectionSign(all, index),
  }));
}

/** Joins `12. 50`: in a typewriter font, a point leaves so much room that it looks like the end of a word. */
function closeNumbers(words: PlacedWord[]): PlacedWord[] {
  const closed: PlacedWord[] = [];
  for (const word of words) {
    const last = closed.at(-1);
    const isOne =
      last &&
      word.x0 - last.x1 < heightOf(word) &&
      /^[^.,]{0,6}\d(?:[.,] | [.,]| [.,] )\d\d[A-Z*-]?$/.test(`${last.text} ${word.text}`);
    if (isOne) closed[closed.length - 1] = joinWords(last, word);
    else closed.push(word);
  }
  return closed;
}

function withSectionSign(words: PlacedWord[], index: number): string {
  const textAt = (offset: number): string => words[index + offset]?.text ?? '';
  const [whole, bracket = '', sign = ''] = NO_SECTION_SIGN.exec(textAt(0)) ?? [];
  if (!whole) return textAt(0);
  const attached = textAt(0).slice(whole.length);
  if (!SECTION_NUMBER.test(attached || textAt(1))) return textAt(0);
  const isCited = AFTER_SECTION.test(textAt(attached ? 1 : 2)) || (BEFORE_SECTION.test(textAt(-1)) && /\D/.test(sign));
  return isCited ? bracket + '§'.repeat(sign.length) + attached : textAt(0);
}
