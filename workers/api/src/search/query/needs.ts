// What a passage needs to hold to match a query.
import type { Language } from '#schema/language.ts';
import type { Span } from '../../language/index.ts';
import { isLightWord } from '../lexicon/light-words.ts';
import { isPaperworkWord, synonymsOf } from '../lexicon/thesaurus.ts';
import { formsOf } from '../lexicon/word-forms.ts';
import { isWord } from '../text/terms.ts';
import { partsOf } from './compounds.ts';
import type { Keyword } from './keywords.ts';
import { addVariants, type Variants, variantsOf } from './variants.ts';

/** A keyword or one of its parts. The span is the keyword's. */
export interface Need extends Span {
  key: string;
  variants: Variants;
  /**
   * `light`: a word that frames the question. `whole`: a compound whose parts are needs of their own. `context`: a
   * word of an earlier question.
   */
  role: 'word' | 'light' | 'part' | 'whole' | 'context';
}

/** A compound's parts, found apart, are worth a little less than the compound. */
const APART = 0.9;

function needsOf(keyword: Keyword, vocabulary: readonly string[], stems: Set<string>, language: Language): Need[] {
  const { key, start, end, pieces } = keyword;
  const variants = variantsOf(key, vocabulary, language);
  if (isLightWord(key)) return [{ key, start, end, variants, role: 'light' }];

  const isInArchive = (part: string) => stems.has(formsOf(part).de);
  const isKept = synonymsOf(key).length > 0 && key.length < 10;
  const divisible = isWord(key) && !isKept && (language === 'de' || !isInArchive(key));
  const written = pieces.map((piece) => piece.key);
  const parts = written.length > 1 || !divisible ? written : partsOf(key, isInArchive);
  const isDoubtful = written.length < 2 && parts.some((part) => !isInArchive(part) && !isPaperworkWord(part));
  if (parts.length < 2 || (isDoubtful && isInArchive(key))) {
    return [{ key, start, end, variants, role: 'word' }];
  }
  const ofParts = parts.map((part): Need => {
    const own = addVariants(new Map(variants), variantsOf(part, vocabulary, language), APART);
    return { key: part, start, end, variants: own, role: 'part' };
  });
  return [...ofParts, { key, start, end, variants, role: 'whole' }];
}

export function findNeeds(keywords: readonly Keyword[], vocabulary: readonly string[], language: Language): Need[] {
  const stems = new Set(vocabulary.filter(isWord).map((word) => formsOf(word).de));
  const known = new Set(vocabulary);
  return keywords
    .flatMap((keyword) => needsOf(keyword, vocabulary, stems, language))
    .map((need) => ({ ...need, variants: new Map([...need.variants].filter(([term]) => known.has(term))) }));
}
