import { findWords } from '../../language/words/index.ts';
import { type Cited, citeAtEnd, type Claim } from '../claim.ts';
import { reversesMeaning, saysOpposite } from './contradictions.ts';
import { NEGATIONS, TELLING, THE_PAPERS } from './cue-words.ts';
import type { Excerpt } from './excerpts.ts';
import { type Figure, findFigures, states } from './figures.ts';
import { covers, findSupport, type Grounds, type Stretch } from './find-support.ts';
import { findClauses, findNames, findTerms, isAmong, type Term, within } from './terms.ts';

/** The share of a sentence's words that its excerpts must hold. A figure that is found there vouches for some. */
const WORDS_NEEDED = { withFigure: 1 / 3, withoutFigure: 0.6 };
const LONGEST_LEAD_IN = 5;

function stretchesOf(sentence: string): Stretch[] {
  const pieces = sentence.split(/((?:\[\d+\])+)/);
  return pieces.flatMap((text, index) => {
    const labels = pieces[index + 1]?.match(/\d+/g)?.map(Number) ?? [];
    return index % 2 ? [] : [{ text, labels }];
  });
}

/** A figure that is hardly found by chance. */
const isDistinct = ({ kind, unit }: Figure): boolean => unit !== undefined || kind === 'date' || kind === 'code';

function isRemark(text: string, terms: Term[], { language }: Grounds): boolean {
  if (findFigures(text).length || findNames(text, language).length) return false;
  const has = (words: ReadonlySet<string>): boolean => findWords(text).some(({ key }) => words.has(key));
  const saysPapersAreSilent = has(THE_PAPERS) && has(NEGATIONS) && has(TELLING);
  return !terms.length || (text.endsWith(':') && terms.length <= LONGEST_LEAD_IN) || saysPapersAreSilent;
}

/** How well the excerpts bear out the sentence's words, from 0 to 1; 0 if too little. */
function agreement(text: string, terms: Term[], excerpts: Excerpt[], { language }: Grounds): number {
  const figures = findFigures(text);
  const hasFigure = figures.some(isDistinct);
  const said = terms.filter((term) => !figures.some((figure) => within([term], figure).length));
  const held = said.filter((term) => excerpts.some((excerpt) => covers(excerpt, term)));
  // The words of a translation cannot be compared, so its figures alone must do.
  const isTranslated = excerpts.every((excerpt) => excerpt.language !== language);
  if (hasFigure && (isTranslated || !said.length)) return WORDS_NEEDED.withFigure;

  const isBaseless = findClauses(text)
    .slice(1)
    .some((clause) => within(said, clause).length && !within([...held, ...figures], clause).length);
  if (isBaseless || held.length + figures.length < 2 || !held.length) return 0;
  const share = held.length / said.length;
  return share >= WORDS_NEEDED[hasFigure ? 'withFigure' : 'withoutFigure'] ? share : 0;
}

function namesAreIn(text: string, documents: Excerpt['document'][], { language }: Grounds): boolean {
  const figures = findFigures(text);
  return findNames(text, language)
    .filter((name) => !figures.some((figure) => within([name], figure).length))
    .every((name) => documents.some(({ terms }) => isAmong(name, terms)));
}

/** Whether every figure and name of a text stands somewhere in what the model was shown. */
export function inventsNothing(text: string, grounds: Grounds): boolean {
  const documents = [...new Set(grounds.excerpts.map(({ document }) => document))];
  const isStated = (figure: Figure): boolean => documents.some((document) => states(document, figure));
  return findFigures(text).every(isStated) && namesAreIn(text, documents, grounds);
}

function partsOf(stretches: Stretch[], supports: Excerpt[][], confidence: number): Cited[] {
  return stretches.flatMap(({ text, labels }, index) => {
    const earlier = supports.slice(0, index).flat();
    const own = (supports[index] ?? []).filter((excerpt) => labels.length || !earlier.includes(excerpt));
    return citeAtEnd(
      text,
      own.map(({ source }) => ({ ...source, confidence })),
    );
  });
}

/**
 * Takes a model's sentence with markers like `[2]`, and believes none of them: they only break ties between
 * excerpts that support it equally well.
 */
export function checkSentence(sentence: string, grounds: Grounds): Omit<Claim, 'layout'> {
  const stretches = stretchesOf(sentence);
  const text = stretches.map((stretch) => stretch.text).join('');
  const terms = findTerms(text, grounds.language);
  const uncited = [{ text, sources: [] }];
  if (isRemark(text, terms, grounds)) return { parts: uncited, support: 'remark' };

  const found = stretches.map((stretch) => findSupport(stretch, grounds));
  const supports = found.filter((support) => support !== null);
  const excerpts = [...new Set(supports.flat())];
  const isSound =
    excerpts.length > 0 &&
    supports.length === found.length &&
    namesAreIn(
      text,
      excerpts.map(({ document }) => document),
      grounds,
    ) &&
    !reversesMeaning(text, terms, excerpts) &&
    !saysOpposite(text, excerpts);
  const share = isSound ? agreement(text, terms, excerpts, grounds) : 0;
  if (!share) return { parts: uncited, support: 'unsupported' };
  return { parts: partsOf(stretches, supports, 0.5 + 0.45 * share), support: 'cited' };
}
