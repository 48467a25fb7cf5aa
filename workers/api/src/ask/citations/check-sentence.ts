import { findWords } from '../../language/words/index.ts';
import { type CitedPart, citeAtEnd, type AnswerClaim } from '../claim.ts';
import { findClauses, findNames, findContentWords, type ContentWord, within } from './content-words.ts';
import { reversesMeaning, saysOpposite } from './contradictions.ts';
import { BESIDE_THE_AMOUNT, NEGATIONS, TELLING, THE_PAPERS, TIME_WORDS } from './cues.ts';
import type { Excerpt, ShownPaper } from './excerpts.ts';
import { type Figure, findFigures, statesFigure } from './figures.ts';
import { covers, findSupport, type AnswerBasis, notionsOf, papersOf, type SentencePart } from './find-support.ts';
import { isSaidIn, type Notion } from './notions.ts';
import { isPartOfFigure } from './statements.ts';

/** The share of a sentence's words that its excerpts must hold. A figure that is found there vouches for some. */
const WORDS_NEEDED = { withFigure: 1 / 3, withoutFigure: 0.6 };
const LONGEST_LEAD_IN = 5;
/** Each is weighed against all figures of the passages. */
const MOST_FIGURES = 30;

function splitAtMarkers(sentence: string): SentencePart[] {
  const pieces = sentence.split(/((?:\[\d+\])+)/);
  return pieces.flatMap((text, index) => {
    const labels = pieces[index + 1]?.match(/\d+/g)?.map(Number) ?? [];
    return index % 2 ? [] : [{ text, labels }];
  });
}

/** Whether a figure is of a kind that is hardly found by chance. */
const isDistinct = ({ kind, unit }: Figure): boolean => unit !== undefined || kind === 'date' || kind === 'code';

function isRemark(text: string, terms: ContentWord[], { language }: AnswerBasis): boolean {
  if (findFigures(text).length || findNames(text, language).length) return false;
  const has = (words: ReadonlySet<string>): boolean => findWords(text).some(({ key }) => words.has(key));
  const saysPapersAreSilent = has(THE_PAPERS) && has(NEGATIONS) && has(TELLING);
  return !terms.length || (text.endsWith(':') && terms.length <= LONGEST_LEAD_IN) || saysPapersAreSilent;
}

/** How well the excerpts bear out the sentence's words, from 0 to 1; 0 if too little. */
function agreement(text: string, notions: Notion[], excerpts: Excerpt[], { language }: AnswerBasis): number {
  const figures = findFigures(text);
  const hasFigure = figures.some(isDistinct);
  const isHeld = (notion: Notion): boolean => excerpts.some((excerpt) => covers(excerpt, notion));
  const said = notions.filter((notion) => !isPartOfFigure(notion, figures) && (!notion.isLight || isHeld(notion)));
  const held = said.filter(isHeld);
  const isInPapers = (notion: Notion): boolean => excerpts.some(({ paper }) => isSaidIn(notion, paper.terms));
  const isBaseless = findClauses(text)
    .slice(1)
    .some((clause) => {
      const words = within(said, clause);
      if (within([...held, ...figures], clause).length) return false;
      return words.length > 1 && words.filter(isInPapers).length < words.length / 2;
    });
  // Few words of a translation can be compared.
  if (isBaseless && excerpts.some(({ paper }) => paper.language === language)) return 0;
  const share = said.length ? held.length / said.length : 0;
  // Each figure has been found with what it is said of.
  if (hasFigure) return Math.max(share, WORDS_NEEDED.withFigure);
  const needed = figures.length ? WORDS_NEEDED.withFigure : WORDS_NEEDED.withoutFigure;
  return held.length + figures.length >= 2 && share >= needed ? share : 0;
}

function namesAreIn(text: string, papers: ShownPaper[], basis: AnswerBasis): boolean {
  const figures = findFigures(text);
  const names = findNames(text, basis.language).filter((name) => !figures.some((one) => within([name], one).length));
  return notionsOf(text, basis)
    .filter((notion) => within(names, notion).length && !notion.isCommon)
    .every((name) => papers.some(({ terms }) => isSaidIn(name, terms)));
}

/** Whether it names the sender of another paper, whom its own papers do not know. */
function namesOtherSender(notions: Notion[], papers: ShownPaper[], { excerpts }: AnswerBasis): boolean {
  const senders = new Set(papersOf(excerpts).flatMap(({ issuer }) => issuer.map(({ key }) => key)));
  return notions.some(
    (one) => (one.isNoun || !one.isCommon) && senders.has(one.key) && !papers.some(({ terms }) => isSaidIn(one, terms)),
  );
}

/** Whether it speaks of things that its papers lack, where that is unlikely to be a retelling in other words. */
function addsToPapers(text: string, notions: Notion[], papers: ShownPaper[], basis: AnswerBasis): boolean {
  const { question, language, excerpts } = basis;
  const figures = findFigures(text);
  const absent = notions
    .filter((one) => one.isNoun && !isPartOfFigure(one, figures) && !TIME_WORDS.has(one.key))
    .filter((one) => !papers.some(({ terms }) => isSaidIn(one, terms)));
  const isInOtherPaper = (one: Notion): boolean =>
    papersOf(excerpts).some(({ terms }) => terms.some(({ key }) => key === one.key));
  const asked = findContentWords(question, language);
  const added = absent.filter((one) => !isSaidIn(one, asked));
  const afterthoughts = findClauses(text)
    .slice(1)
    .filter((clause) => !within(figures, clause).length);
  return (
    absent.some(isInOtherPaper) ||
    // Only German shows which words are nouns.
    (language === 'de' && added.length > 1) ||
    added.some((one) => BESIDE_THE_AMOUNT.test(text.slice(0, one.start)) && (language === 'de' || one.isCommon)) ||
    afterthoughts.some((clause) => within(added, clause).some(({ isCommon }) => isCommon))
  );
}

/** Whether every figure and name of a text stands somewhere in what the model was shown. */
export function inventsNothing(text: string, basis: AnswerBasis): boolean {
  const papers = papersOf(basis.excerpts);
  const isStated = (figure: Figure): boolean => papers.some((paper) => statesFigure(paper, figure));
  return findFigures(text).every(isStated) && namesAreIn(text, papers, basis);
}

const wordingOf = ({ text, places }: Excerpt): string => [text, ...places.map(({ wording }) => wording)].join(' ');

function citeParts(sentenceParts: SentencePart[], supports: Excerpt[][], confidence: number): CitedPart[] {
  return sentenceParts.flatMap(({ text, labels }, index) => {
    const earlier = supports.slice(0, index).flat();
    const own = (supports[index] ?? []).filter((excerpt) => labels.length || !earlier.includes(excerpt));
    return citeAtEnd(
      text,
      own.map(({ source }) => ({ ...source, confidence })),
    );
  });
}

/**
 * Checks a model's sentence against the excerpts, and cites those that support it. Its own markers like `[2]` are not
 * believed: they only break ties.
 */
export function checkSentence(sentence: string, basis: AnswerBasis): Omit<AnswerClaim, 'layout'> {
  const sentenceParts = splitAtMarkers(sentence);
  const text = sentenceParts.map((part) => part.text).join('');
  const terms = findContentWords(text, basis.language);
  const uncited = [{ text, sources: [] }];
  if (isRemark(text, terms, basis)) return { parts: uncited, support: 'remark' };

  if (findFigures(text).length > MOST_FIGURES) return { parts: uncited, support: 'unsupported' };

  const supports: Excerpt[][] = [];
  for (const part of sentenceParts) {
    const support = findSupport(part, basis);
    if (!support) return { parts: uncited, support: 'unsupported' };
    supports.push(support);
  }
  const [excerpts, notions] = [[...new Set(supports.flat())], notionsOf(text, basis)];
  const isSound =
    excerpts.length > 0 &&
    namesAreIn(text, papersOf(excerpts), basis) &&
    !namesOtherSender(notions, papersOf(excerpts), basis) &&
    !addsToPapers(text, notions, papersOf(excerpts), basis) &&
    !reversesMeaning(text, notions, excerpts, basis.excerpts) &&
    !saysOpposite(text, excerpts.map(wordingOf).join(' '));
  const share = isSound ? agreement(text, notions, excerpts, basis) : 0;
  if (!share) return { parts: uncited, support: 'unsupported' };
  return { parts: citeParts(sentenceParts, supports, 0.5 + 0.45 * share), support: 'cited' };
}
