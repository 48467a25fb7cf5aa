import { evidenceAt } from '#schema/evidence.ts';
import type { Fields } from '#schema/fields.ts';
import type { Evidence, Page } from '#schema/pages.ts';
import { type Span, splitSentences } from '../../language/index.ts';
import type { Law } from '../law/deemed-delivery.ts';
import { type State, stateOf } from '../law/states.ts';
import { BEFORE, type EventCues, FORMAL_SERVICE, SENDERS, SEQUEL, SOCIAL_LAW } from './cues.ts';
import { type DayMention, findDays } from './days.ts';
import { findDurations, type PeriodMention } from './periods.ts';
import { stretchesOf } from './stretches.ts';

const LONGEST_SENTENCE = 700;
const CUE_REACH = 60;

export interface Sentence {
  /** On one line, with the offsets of the page's text. */
  text: string;
  days: DayMention[];
  periods: PeriodMention[];
  evidence(): Evidence;
}

export interface Letter {
  sentences: Sentence[];
  fields: Fields;
  /** The day on which it was written. */
  date: string | undefined;
  receivedOn: string | undefined;
  law: Law;
  /** Served formally, so that no days are added for the post. */
  isServed: boolean;
  /** The sender's, since that is where an answer has to arrive. */
  state: State | undefined;
}

/** "Sie können kündigen. Die Frist beträgt sechs Wochen." says one thing, so it is read as one sentence. */
function withSequels(sentences: (Span & { text: string })[]): Span[] {
  const joined: Span[] = [];
  for (const [index, { start, end, text }] of sentences.entries()) {
    const [open, before] = [joined.at(-1), sentences[index - 1]?.text ?? ''];
    const goesOn = SEQUEL.test(text) && /^\D*[.:]$/.test(before) && findDurations(before).length === 0;
    if (open && goesOn && end - open.start < LONGEST_SENTENCE) open.end = end;
    else joined.push({ start, end });
  }
  return joined;
}

function sentencesOf(pages: Page[], written: string | undefined): Sentence[] {
  return stretchesOf(pages).flatMap(({ page, from, to }) => {
    const read = page.text.slice(from, to);
    return withSequels(splitSentences(read)).map(({ start, end }) => {
      const text = read.slice(start, end).slice(0, LONGEST_SENTENCE).replace(/\s/g, ' ');
      const days = /\d|ende|end of/i.test(text) ? findDays(text, written) : [];
      const evidence = (): Evidence => evidenceAt(page, from + start, from + start + text.length);
      return { text, days, periods: findDurations(text), evidence };
    });
  });
}

function lawOf(sender: string, text: string, fields: Fields): Law {
  if (SENDERS.company.test(fields.issuer?.value ?? '')) return 'private';
  if (SENDERS.tax.test(sender)) return 'tax';
  if (SENDERS.childBenefit.test(sender)) return /einspruch/i.test(text) ? 'tax' : 'social';
  if (SENDERS.social.test(sender)) return 'social';
  if (SENDERS.federal.test(sender)) return 'federal';
  const isAuthority = SENDERS.state.test(sender) || fields.type?.value === 'notice';
  if (!isAuthority) return 'private';
  return SOCIAL_LAW.test(text) ? 'social' : 'state';
}

/** The first postcode is the sender's if it stands in one block with the sender's name, and the recipient's does not. */
function senderState(head: string, issuer = ''): State | undefined {
  const match = /(?<![\d-])(?:D-)?(\d{5}) \p{Lu}\p{L}/u.exec(head);
  if (!match?.[1]) return undefined;
  const block = head.slice(0, match.index).split('\n\n').at(-1) ?? '';
  const isSenders = block.toLowerCase().includes(issuer.toLowerCase().split(' ', 1).join());
  return isSenders && !/^(Herrn?|Frau|Familie|Eheleute)\b/m.test(block) ? stateOf(match[1]) : undefined;
}

const notesService = ({ text }: Sentence): boolean =>
  FORMAL_SERVICE.named.test(text) && !FORMAL_SERVICE.asOneWay.test(text);

export function readLetter(pages: Page[], fields: Fields): Letter {
  const date = fields.date?.value;
  const sentences = sentencesOf(pages, date);
  const head = pages[0]?.text.slice(0, 1000) ?? '';
  const sender = `${fields.issuer?.value ?? ''} ${head.split('\n', 2).join(' ')}`;
  const text = sentences.map((sentence) => sentence.text).join(' ');
  return {
    sentences,
    fields,
    date,
    receivedOn: fields.received_on?.value,
    law: lawOf(sender, text, fields),
    isServed: SENDERS.court.test(sender) || sentences.some(notesService),
    state: senderState(head, fields.issuer?.value),
  };
}

export const wordsBefore = ({ text }: Sentence, { start }: { start: number }): string =>
  text.slice(Math.max(0, start - CUE_REACH), start);

/** Rules ask the same of a letter for each of its sentences, which would take quadratic time. */
function remembered<Cue, Found>(
  search: (sentences: Sentence[], cue: Cue) => Found,
): (letter: Letter, cue: Cue) => Found {
  const byLetter = new WeakMap<Sentence[], Map<Cue, Found>>();
  return ({ sentences }, cue) => {
    const known = byLetter.get(sentences) ?? new Map<Cue, Found>();
    const found = known.has(cue) ? (known.get(cue) as Found) : search(sentences, cue);
    byLetter.set(sentences, known.set(cue, found));
    return found;
  };
}

export const sentenceWith = remembered((sentences, cue: RegExp) => sentences.find(({ text }) => cue.test(text)));

export interface NamedDay extends DayMention {
  sentence: Sentence;
}

/** The days that follow the cue, such as "geliefert am". */
export const daysAfter = (sentences: Sentence[], cue: RegExp): NamedDay[] =>
  sentences.flatMap((sentence) =>
    sentence.days.filter((day) => cue.test(wordsBefore(sentence, day))).map((day) => ({ ...day, sentence })),
  );

/** The day on which the letter says that something happened. */
export const dayOfEvent = remembered((sentences, cues: EventCues): NamedDay | undefined => {
  const days = sentences
    .filter(({ text }) => !cues.unless?.test(text))
    .flatMap((sentence) => sentence.days.map((day) => ({ ...day, sentence })));
  const own = days.filter((day) => !BEFORE.aside.test(wordsBefore(day.sentence, day)));
  return (
    own.find((day) => cues.before.test(wordsBefore(day.sentence, day))) ??
    own.find(({ sentence, end }) => cues.after.test(sentence.text.slice(end)))
  );
});
