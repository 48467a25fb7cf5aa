// Questions that a paper answers. Each quotes the paper's title, which leads the built-in engine to that very paper.
import type { DemandKind } from '#schema/documents/demands.ts';
import type { Document } from '#schema/documents/documents.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Language, Localized } from '#schema/language/language.ts';
import { findAmounts, findWords, fold, isStopWord } from '../../../language/index.ts';
import { isLightWord } from '../../../library/search/index.ts';
import { MARKS } from '../cues/places.ts';
import { SURE_FIELD } from '../findings/fields.ts';
import { isRow, type Place } from '../papers/places.ts';
import { quoted } from '../plain-text.ts';

export interface FollowUpCandidate {
  question: string;
  /** Of the same kind, only a few are offered. */
  kind: 'demand' | 'row' | 'field' | 'topic';
  /** The words of its answer, for leaving out what has just been said. */
  about: string;
}

const LONGEST_LABEL = 40;

/** The verb and article for a German noun, by its last part. */
const HOW_MUCH: [ending: RegExp, opening: string][] = [
  [/(?:ung|miete|gebühr|steuer|pauschale|summe|rate|prämie|kaution|zulage|abgabe|umlage|schrift|heit)$/i, 'ist die'],
  [/(?:betrag|preis|beitrag|abschlag|zuschlag|zuschuss|anteil|lohn|stand|saldo|rabatt)$/i, 'ist der'],
  [/(?:geld|guthaben|honorar|entgelt|gehalt|einkommen)$/i, 'ist das'],
  [/(?:kosten|zinsen|gebühren|abschläge|beiträge)$/i, 'sind die'],
];

const FIELD_QUESTIONS: [FieldName, Localized][] = [
  ['amount', { de: 'Wie hoch ist der Gesamtbetrag in $?', en: 'What is the total of $?' }],
  ['iban', { de: 'Welche IBAN steht in $?', en: 'Which IBAN is in $?' }],
  ['customer_number', { de: 'Welche Kundennummer steht in $?', en: 'Which customer number is in $?' }],
  ['date', { de: 'Von wann ist $?', en: 'When was $ issued?' }],
  ['issuer', { de: 'Von wem stammt $?', en: 'Who issued $?' }],
];

const DEMAND_QUESTIONS: Partial<Record<DemandKind, Localized>> = {
  payment: { de: 'Wann ist $ fällig?', en: 'When is $ due?' },
  objection: { de: 'Bis wann kann ich $ widersprechen?', en: 'By when can I object to $?' },
  cancellation: { de: 'Bis wann kann ich laut $ kündigen?', en: 'By when can I give notice under $?' },
  warranty: { de: 'Bis wann gilt die Gewährleistung für $?', en: 'Until when does the warranty for $ last?' },
};

const naming = (wording: Localized, title: string, language: Language): string =>
  wording[language].replace('$', () => quoted(title, language));

function askHowMuch(label: string, title: string, language: Language): string {
  const [what, where] = [quoted(label, language), quoted(title, language)];
  if (language === 'en') return `How much is ${what} in ${where}?`;
  const opening = /^\p{Lu}[\p{L}-]+$/u.test(label) && HOW_MUCH.find(([ending]) => ending.test(label))?.[1];
  return opening ? `Wie hoch ${opening} ${label} laut ${where}?` : `Wie viel steht bei ${what} in ${where}?`;
}

function onRow({ passage: { text, cells } }: Place, title: string, language: Language): FollowUpCandidate[] {
  const label = text.slice(cells[0]?.start, cells[0]?.end).replace(/:$/, '');
  const isSum = [MARKS.total, MARKS.net, MARKS.gross, MARKS.tax].some((cue) => cue.test(label));
  if (isSum || label.length > LONGEST_LABEL || !/^\p{L}{4}\D*$/u.test(label) || findAmounts(text).length === 0)
    return [];
  return [{ question: askHowMuch(label, title, language), kind: 'row', about: label }];
}

/** Its longest noun; in English, its longest word. */
function onSentence({ passage: { text } }: Place, title: string, language: Language): FollowUpCandidate[] {
  if (!/[.!]$/.test(text) || text.length < 40 || /^(?:Bitte|Vielen|Please|Thank)/.test(text)) return [];
  const words = findWords(text)
    .filter(({ key, start }) => start > 0 && key.length >= 5 && !isStopWord(key) && !isLightWord(key))
    .map(({ start, end }) => text.slice(start, end))
    .filter((word) => !/[^sui]s$/.test(word) && !fold(title).includes(fold(word).slice(0, 6)))
    .sort((a, b) => b.length - a.length);
  const topic = words.find((word) => /^\p{Lu}/u.test(word)) ?? words[0];
  if (!topic) return [];
  const [what, where] = [quoted(topic, language), quoted(title, language)];
  const question = language === 'de' ? `Was steht in ${where} zu ${what}?` : `What does ${where} say about ${what}?`;
  return [{ question, kind: 'topic', about: topic }];
}

export function questionsOn(
  { title, fields, demands }: Document,
  places: readonly Place[],
  language: Language,
): FollowUpCandidate[] {
  const onDemands = demands.flatMap(
    ({ kind, date, summary, outcome, is_possible: isPossible }): FollowUpCandidate[] => {
      const wording = DEMAND_QUESTIONS[kind];
      return wording && date && !outcome && !isPossible
        ? [{ question: naming(wording, title, language), kind: 'demand', about: summary }]
        : [];
    },
  );
  const onFields = FIELD_QUESTIONS.flatMap(([name, wording]): FollowUpCandidate[] => {
    const field = fields[name];
    const about = field?.evidence[0]?.text ?? field?.value ?? '';
    return field && field.confidence >= SURE_FIELD
      ? [{ question: naming(wording, title, language), kind: 'field', about }]
      : [];
  });
  return [
    ...onDemands,
    ...places.flatMap((place) => (isRow(place) ? onRow : onSentence)(place, title, language)),
    ...onFields,
  ];
}
