import type { Language } from '#schema/language/language.ts';
import { detectLanguage, isTableRow, splitSentences, withoutLegalForm } from '../../language/index.ts';
import type { CitedDocument, RankedPassage, QuotedSource } from '../built-in/index.ts';
import { findContentWords, type ContentWord } from './content-words.ts';
import { type Figure, findFigures } from './figures.ts';
import { fieldWordsOf, findPlaces, headingsIn, sideOfChange } from './places.ts';

export interface AnalysedText {
  text: string;
  figures: Figure[];
  terms: ContentWord[];
}

/** A paper, as far as the model was shown it. */
export interface ShownPaper extends AnalysedText {
  id: string;
  language: Language;
  /** Its title and issuer. */
  about: AnalysedText;
  issuer: ContentWord[];
  date: Figure[];
}

/** A figure where it stands in an excerpt. */
export interface Place {
  figure: Figure;
  label: AnalysedText;
  column: AnalysedText;
  /** Both, to be compared with a sentence's words for the figure. */
  wording: string;
  /** For the paper's total, its due day and the like: words that people use for these. */
  role: ContentWord[];
}

/** A sentence or table row of a passage that the model was shown: the least that can be cited. */
export interface Excerpt extends AnalysedText {
  /** The number that its passage has in the prompt. */
  label: number;
  source: Omit<QuotedSource, 'confidence'>;
  /** The words of the heading or label that it stands under. */
  heading: ContentWord[];
  places: Place[];
  paper: ShownPaper;
}

const analyse = (text: string, language: Language): AnalysedText => ({
  text,
  figures: findFigures(text),
  terms: findContentWords(text, language),
});

function paperOf({ id, title, fields }: CitedDocument, passages: readonly RankedPassage[]): ShownPaper {
  const [about, date = ''] = [[title, fields.issuer?.value].filter(Boolean).join('\n'), fields.date?.value];
  const seen = [about, date, ...passages.flatMap(({ section, text }) => [section ?? '', text])].join('\n');
  const language = detectLanguage(seen);
  return {
    ...analyse(seen, language),
    id,
    language,
    about: analyse(about, language),
    issuer: findContentWords(withoutLegalForm(fields.issuer?.value ?? ''), language),
    date: findFigures(date),
  };
}

const followsOn = ({ page, start }: RankedPassage, before?: RankedPassage): boolean =>
  before?.page === page && start - before.start - before.text.length <= '\n\n'.length;

function excerptsOfDocument(document: CitedDocument, all: readonly RankedPassage[]): Excerpt[] {
  const own = all
    .filter((passage) => passage.document_id === document.id)
    .sort((a, b) => a.page - b.page || a.start - b.start);
  const paper = paperOf(document, own);
  const { language } = paper;
  const roleOf = fieldWordsOf(document.fields, paper.about.text);

  let columns: string[] = [];

  return own.flatMap((passage, index) => {
    const { document_id, page, section } = passage;
    let heading = findContentWords(section ?? '', language);
    if (!followsOn(passage, own[index - 1])) columns = [];
    return splitSentences(passage.text).map(({ text, start, end }) => {
      const analysed = analyse(text, language);
      const headings = headingsIn(text, analysed.figures);
      const places = findPlaces(text, analysed.figures, headings ? [] : columns).map(({ figure, label, column }) => ({
        figure,
        label: analyse(label, language),
        column: analyse(column, language),
        wording: [label, column, sideOfChange(figure, text)].join('\t'),
        role: findContentWords(roleOf(figure), language),
      }));
      const source = {
        document_id,
        page,
        section,
        start: passage.start + start,
        end: passage.start + end,
        quote: text,
      };
      const excerpt = { ...analysed, label: all.indexOf(passage) + 1, source, heading, places, paper };

      const isSentence = /[.!?]$/.test(text) && !isTableRow(text);
      columns = headings ?? (isSentence ? [] : columns);
      if (!isSentence && analysed.figures.every(({ kind }) => kind === 'section' || kind === 'year'))
        heading = headings ? findContentWords(headings[0] ?? '', language) : analysed.terms;
      return excerpt;
    });
  });
}

/** Takes the passages in the order of the prompt. */
export function excerptsOf(passages: readonly RankedPassage[]): Excerpt[] {
  const documents = new Map(passages.map(({ document }) => [document.id, document]));
  return [...documents.values()].flatMap((document) => excerptsOfDocument(document, passages));
}
