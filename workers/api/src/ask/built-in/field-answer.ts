// A question for one of a document's fields is answered from the field, so that a correction counts.
import type { Field } from '#schema/fields.ts';
import type { Language, Localized } from '#schema/language.ts';
import { showValue } from '#schema/show-value.ts';
import { FIELDS, type FieldName } from '#schema/vocabulary.ts';
import { fold } from '../../language/index.ts';
import { isRequired, type MatchedPassage } from '../../search/index.ts';
import { fieldSource } from './field-source.ts';
import type { Retrieval } from './retrieve.ts';
import type { BuiltInAnswer } from './types.ts';
import { accordingTo, plain } from './wording.ts';

interface FieldCue {
  field: FieldName;
  /** Sees the folded question. */
  asked: RegExp;
  /** The words that belong to the asking, and so need not be found. */
  words: RegExp;
  types?: string[];
}

const BILLS = ['invoice', 'receipt'];
const CUES: FieldCue[] = [
  {
    field: 'due_date',
    asked: /wann\b.*(?:faellig|zahlen|ueberweisen)|zahlungsziel|when\b.*\b(?:due|pay)|due date/,
    words: /faellig|zahl|ueberweis|due|date/,
  },
  {
    field: 'date',
    asked: /^von wann (?:ist|stammt)|rechnungsdatum|wann\b.*(?:gekauft|ausgestellt)|when\b.*(?:issued|buy|bought)/,
    words: /stammt|datum|kauf|ausgestellt|issued|buy|bought/,
  },
  {
    field: 'issuer',
    asked: /^von wem (?:ist|stammt)|wer\b.*ausgestellt|who (?:issued|sent)/,
    words: /stammt|ausgestellt|issued|sent/,
  },
  { field: 'amount', asked: /(?:gesamt|rechnungs|end)(?:betrag|summe)|\btotal\b/, words: /betrag|summe|total|amount/ },
  {
    field: 'amount',
    asked: /\b(?:ge)?koste[tn]|wie (?:hoch|teuer)|how much (?:is|was|did)/,
    words: /^$/,
    types: BILLS,
  },
  { field: 'iban', asked: /\biban\b/, words: /iban/ },
  {
    field: 'reference',
    asked: /rechnungsn(?:umme)?r|invoice number/,
    words: /rechnungsn|number/,
    types: ['invoice', 'utility_bill'],
  },
  { field: 'customer_number', asked: /kundenn(?:umme)?r|customer number/, words: /kundenn|customer|number/ },
];

const SURE = 0.7;
const NAMES_DOCUMENT = 0.55;
const ENTERED: Localized = { de: 'von Ihnen eingetragen', en: 'as you entered it' };
const UNSURE: Localized = { de: 'unsicher gelesen, bitte prüfen', en: 'not read with certainty, please check' };

/** Whether all else in the question is in the document's title and fields. */
function isNamed({ question, ranking }: Retrieval, cue: FieldCue, { met }: MatchedPassage): boolean {
  const naming = ranking.needs.flatMap((need, at) => {
    const isAsking = isRequired(need) && cue.words.test(fold(question.text.slice(need.start, need.end)));
    return isAsking || need.role === 'light' || need.role === 'whole'
      ? []
      : [{ need, isMet: (met.head[at] ?? 0) >= NAMES_DOCUMENT }];
  });
  const isOnlyDocument = new Set(ranking.passages.map(({ document }) => document.id)).size === 1;
  return (
    naming.every(({ need, isMet }) => isMet || need.role === 'context') &&
    (isOnlyDocument || naming.some(({ isMet }) => isMet))
  );
}

function noteOn({ origin, evidence, confidence }: Field, language: Language): string {
  if (origin === 'user') return evidence.length > 0 ? '' : ` (${ENTERED[language]})`;
  return confidence < SURE ? ` (${UNSURE[language]})` : '';
}

/** `isSure` is false for a value that was read with doubt; the text is then the better witness, if it says anything. */
export function answerFromField(
  retrieval: Retrieval,
  language: Language,
): (BuiltInAnswer & { isSure: boolean }) | null {
  const asked = fold(`${retrieval.question.text} ${retrieval.question.pattern ?? ''}`);
  const cue = CUES.find((one) => one.asked.test(asked));
  const passage = cue && retrieval.ranking.passages.slice(0, 5).find((one) => isNamed(retrieval, cue, one));
  const field = cue && passage?.document.fields[cue.field];
  if (!cue || !passage || !field) return null;
  const { document } = passage;
  if (cue.types && !cue.types.includes(document.fields.type?.value ?? '')) return null;

  const value = plain(showValue(cue.field, field.value, language, document.fields.currency?.value));
  const label = FIELDS[cue.field].label[language];
  const text = `${accordingTo(document.title, language)}: ${label} ${value}${noteOn(field, language)}`.replace(
    /\.?$/,
    '.',
  );
  return {
    statements: [{ text, sources: [fieldSource(document.id, field, passage)] }],
    documents: [document],
    confidence: Math.min(0.95, field.confidence),
    isSure: field.confidence >= SURE,
  };
}
