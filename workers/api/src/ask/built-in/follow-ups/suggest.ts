import type { Document } from '#schema/documents/documents.ts';
import type { Language } from '#schema/language/language.ts';
import { documentStore } from '../../../documents/index.ts';
import { fold } from '../../../language/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import type { Place } from '../papers/places.ts';
import type { Inquiry } from '../types.ts';
import { type FollowUpCandidate, questionsOn } from './candidates.ts';

interface ReadPaper {
  document: Document;
  places?: readonly Place[];
}

interface AnsweredQuestion {
  inquiry: Inquiry;
  /** The answer, and the documents that it cites. */
  said: string;
  cited: string[];
  /** Those that were read for it, the best first. */
  papers: readonly ReadPaper[];
}

export interface FollowUps {
  questions: string[];
  /** The documents whose words they may hold. */
  drawnFrom: string[];
}

const COUNT = { fewest: 3, wanted: 4 };
const LONGEST = 150;
const MOST_OF_A_KIND = 2;
const PAPERS_USED = 3;
const KINDS: FollowUpCandidate['kind'][] = ['demand', 'row', 'field', 'topic'];

/** For an archive whose few words give nothing else to ask. */
const FALLBACK_QUESTIONS: Record<Language, string[]> = {
  de: [
    'Wie viele Dokumente liegen im Archiv?',
    'Was ist noch offen?',
    'Welche Fristen stehen an?',
    'Wie viel habe ich dieses Jahr ausgegeben?',
  ],
  en: [
    'How many documents are in the archive?',
    'What is still open?',
    'Which deadlines are coming up?',
    'How much did I spend this year?',
  ],
};

/** A few of each kind come first, and none that has been asked or answered. */
function questionsFor(
  { document, places = [] }: ReadPaper,
  { inquiry, said }: AnsweredQuestion,
  language: Language,
): string[] {
  const known = fold([inquiry.question, ...(inquiry.earlierQuestions ?? []), said].join('\n'));
  const fresh = questionsOn(document, places, language).filter(
    ({ question, about }) =>
      question.length <= LONGEST && !known.includes(fold(about).replace(/\.$/, '')) && !known.includes(fold(question)),
  );
  const byKind = KINDS.map((kind) => [
    ...new Set(fresh.filter((one) => one.kind === kind).map(({ question }) => question)),
  ]);
  return [...byKind.flatMap((some) => some.slice(0, MOST_OF_A_KIND)), ...byKind.flat()];
}

/** Three to five whole questions that the archive can answer, on the cited papers first; none for an empty archive. */
export async function suggestFollowUps(scope: Scope, turn: AnsweredQuestion, language: Language): Promise<FollowUps> {
  const store = documentStore({ ...scope, language });
  const bare = (documents: Document[]): ReadPaper[] => documents.map((document) => ({ document }));
  const cited = turn.cited.slice(0, PAPERS_USED);
  const chosen = turn.inquiry.documentIds?.slice(0, PAPERS_USED);
  // Further afield only while there are too few.
  const circles: (() => Promise<readonly ReadPaper[]> | readonly ReadPaper[])[] = [
    () => cited.flatMap((id) => turn.papers.find(({ document }) => document.id === id) ?? []),
    async () => (cited.length > 0 ? bare(await store.byIds(cited)) : []),
    () => turn.papers.slice(0, PAPERS_USED),
    async () =>
      bare(chosen ? await store.byIds(chosen) : (await store.list({ status: 'READY' }, { limit: PAPERS_USED })).items),
  ];
  const [questions, drawnFrom] = [new Set<string>(), new Set<string>()];
  for (const circle of circles) {
    for (const paper of questions.size < COUNT.fewest ? await circle() : []) {
      drawnFrom.add(paper.document.id);
      for (const question of questionsFor(paper, turn, language)) questions.add(question);
    }
  }
  const spare =
    drawnFrom.size > 0 ? FALLBACK_QUESTIONS[language].filter((question) => question !== turn.inquiry.question) : [];
  const all = questions.size < COUNT.fewest ? [...questions, ...spare] : [...questions];
  return { questions: all.slice(0, COUNT.wanted), drawnFrom: [...drawnFrom] };
}
