import type { Language } from '#schema/language/language.ts';
import { type Asked, type Candidate, placesFor, states } from './attribution.ts';
import type { Excerpt, ShownPaper } from './excerpts.ts';
import { findFigures, isMoney, statesFigure } from './figures.ts';
import { findNotions, isSaidIn, type Notion, strengthIn } from './notions.ts';
import { findStatements, type Statement } from './statements.ts';

/** A part of a model's sentence, with the passages that the model cites for it. */
export interface SentencePart {
  text: string;
  labels: number[];
}

/** What a model's sentences are checked against. */
export interface AnswerBasis {
  excerpts: readonly Excerpt[];
  question: string;
  /** Of the answer. */
  language: Language;
  /** The documents that the answer has cited so far. It may go on about them, whatever the question names. */
  cited?: ReadonlySet<string>;
}

const MOST_EXCERPTS_FOR_WORDS = 2;
/** What the model cited only breaks ties. */
const CITED_BY_MODEL = 0.1;

export const papersOf = (excerpts: readonly Excerpt[]): ShownPaper[] => [
  ...new Set(excerpts.map(({ paper }) => paper)),
];

export function notionsOf(text: string, { excerpts, language }: AnswerBasis): Notion[] {
  const shown = new Set(papersOf(excerpts).flatMap(({ terms }) => terms.map(({ key }) => key)));
  return findNotions(text, language, (key) => shown.has(key));
}

export const covers = ({ terms, heading, places, paper }: Excerpt, notion: Notion): boolean =>
  isSaidIn(notion, [
    ...terms,
    ...heading,
    ...paper.about.terms,
    ...places.flatMap(({ column, role }) => [...column.terms, ...role]),
  ]);

const bestOf = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

const tieBreak = ({ label, text }: Excerpt, labels: number[]): number =>
  (labels.includes(label) ? CITED_BY_MODEL : 0) + (/[.!?]$/.test(text) ? 0.001 : 0);

function askedIn(basis: AnswerBasis): Asked {
  const times = findFigures(basis.question).filter(({ kind }) => kind === 'date' || kind === 'year');
  return {
    subject: notionsOf(basis.question, basis),
    times: times.map((time) => ({ ...time, relation: 'in' as const })),
  };
}

/** The papers that a statement may rest on: one, or two where it sets amounts against each other. */
function choicesOf(papers: readonly ShownPaper[], { stated }: Statement): ShownPaper[][][] {
  const compares = stated.filter(({ figure }) => isMoney(figure)).length > 1;
  const pairs = papers.flatMap((one, index) => papers.slice(index + 1).map((other) => [one, other]));
  return [papers.map((paper) => [paper]), compares ? pairs : []];
}

/** One excerpt for each figure of a statement, from the papers that fit best. */
function excerptsForStatement(
  statement: Statement,
  candidates: readonly Candidate[],
  labels: number[],
  basis: AnswerBasis,
): Excerpt[] | undefined {
  const { stated, pointers, words } = statement;
  const asked = askedIn(basis);
  const claimed = [
    ...stated.map(({ figure }) => figure),
    ...pointers.filter(({ kind }) => kind === 'number' || kind === 'code'),
  ];
  const circumstances = {
    candidates,
    unclaimed: candidates.filter((one) => !claimed.some((figure) => states(one, figure))),
    askedOf: (paper: ShownPaper) =>
      basis.cited?.has(paper.id) || pointers.length ? undefined : { ...asked, subject: [...asked.subject, ...words] },
  };
  // A bare figure answers the question.
  const places = stated.map((one) =>
    placesFor(one.subject.length || one.times.length || !one.isAlone ? one : { ...one, ...asked }, circumstances),
  );
  const score = ({ fit, excerpt }: Candidate & { fit: number }): number => fit + tieBreak(excerpt, labels);
  for (const choices of choicesOf(papersOf(basis.excerpts), statement)) {
    const readings = choices
      .filter((papers) => pointers.every((figure) => papers.some((paper) => statesFigure(paper, figure))))
      .map((papers) =>
        places.flatMap(
          (fitting) =>
            bestOf(
              fitting.filter(({ excerpt }) => papers.includes(excerpt.paper)),
              score,
            ) ?? [],
        ),
      )
      .filter((reading) => reading.length === stated.length);
    const best = bestOf(readings, (reading) => reading.reduce((sum, one) => sum + score(one), 0));
    if (best) return best.map(({ excerpt }) => excerpt);
  }
  return undefined;
}

/** Adds the excerpts that hold the words which those chosen lack, from the same papers. */
function withExcerptsForWords(
  chosen: Excerpt[],
  pool: readonly Excerpt[],
  notions: Notion[],
  labels: number[],
): Excerpt[] {
  const all = [...chosen];
  for (let added = 0; added < MOST_EXCERPTS_FOR_WORDS; added++) {
    const open = notions.filter((notion) => !all.some((excerpt) => covers(excerpt, notion)));
    const candidates = pool.filter(
      ({ paper, terms }) =>
        (!all.length || all.some((one) => one.paper === paper)) &&
        open.filter((notion) => isSaidIn(notion, terms)).length >= (all.length ? 2 : 1),
    );
    const next = bestOf(candidates, (excerpt) => {
      const { terms, heading, paper } = excerpt;
      const strengths = open.map((one) =>
        strengthIn(one, [
          [1, terms],
          [0.9, heading],
          [0.9, paper.about.terms],
        ]),
      );
      return strengths.reduce((a, b) => a + b, tieBreak(excerpt, labels));
    });
    if (!next) break;
    all.push(next);
  }
  return all;
}

/**
 * The excerpts that a part rests on: one for each of its figures, and those that hold its remaining words. Null if one
 * of its figures is nowhere, or is said of something else.
 */
export function findSupport({ text, labels }: SentencePart, basis: AnswerBasis): Excerpt[] | null {
  const notions = notionsOf(text, basis);
  const chosen: Excerpt[] = [];
  let pool = basis.excerpts;
  const candidates = basis.excerpts.flatMap((excerpt) => excerpt.places.map((place) => ({ ...place, excerpt })));
  for (const statement of findStatements(text, findFigures(text), notions)) {
    const found = excerptsForStatement(statement, candidates, labels, basis);
    if (!found) return null;
    chosen.push(...found);
    if (!found.length) pool = pool.filter(({ paper }) => statement.pointers.every((one) => statesFigure(paper, one)));
  }
  return withExcerptsForWords([...new Set(chosen)], pool, notions, labels);
}
