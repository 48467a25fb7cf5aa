// What all rules share: the last day that a sentence states, as a date or as a period.
import type { Localized } from '#schema/language.ts';
import type { Evidence } from '#schema/pages.ts';
import { addDays } from '../../language/index.ts';
import { AFTER, BEFORE, RUNS_FROM, TIME_TO_ACT } from '../letter/cues.ts';
import type { DayMention } from '../letter/days.ts';
import { type Letter, type Sentence, wordsBefore } from '../letter/letter.ts';
import type { PeriodMention } from '../letter/periods.ts';
import {
  after,
  begin,
  fromNotification,
  fromReceipt,
  fromWriting,
  offDaysOfRest,
  type Reckoning,
  goOn,
  unsure,
} from '../reckoning.ts';

export interface Finding extends Reckoning {
  title: Localized;
  evidence: Evidence[];
  /** Which term of a contract that renews, from 0. */
  term?: number;
}

export const finding = (title: Localized, reckoning: Reckoning | undefined, ...sentences: Sentence[]): Finding[] =>
  reckoning ? [{ ...reckoning, title, evidence: [...new Set(sentences)].map((sentence) => sentence.evidence()) }] : [];

export const fromDay = ({ day, isAmbiguous }: DayMention): Reckoning =>
  isAmbiguous ? unsure(begin('stated', day), 'ambiguous') : begin('stated', day);

/** Dates after "bis", "spätestens" and the like that have not passed when the letter is written. */
export const lastDaysIn = ({ date = '' }: Letter, sentence: Sentence): DayMention[] =>
  sentence.days.filter((mention) => {
    const before = wordsBefore(sentence, mention);
    return (
      mention.day >= date && (BEFORE.lastDay.test(before) || AFTER.lastDay.test(sentence.text.slice(mention.end))) && !BEFORE.aside.test(before) && !BEFORE.rangeEnd.test(before)
    );
  });

/** Periods in which something is to be done, as against those that something takes. */
export const limitsIn = (sentence: Sentence): PeriodMention[] =>
  sentence.periods.filter((mention) => {
    const before = wordsBefore(sentence, mention);
    return !BEFORE.upTo.test(before) && (BEFORE.within.test(before) || AFTER.limit.test(sentence.text.slice(mention.end)) || TIME_TO_ACT.test(sentence.text));
  });

export type Start = (letter: Letter) => Reckoning | undefined;

const FINALITY_DAYS = 14;

const fromFinality: Start = (letter) => {
  const served = fromReceipt(letter);
  return served && goOn(served, 'final', { day: addDays(served.day, FINALITY_DAYS) });
};

/** From which event the sentence lets its period run. */
export function startNamedIn({ text }: Sentence): Start | undefined {
  if (RUNS_FROM.finality.test(text)) return fromFinality;
  if (RUNS_FROM.notification.test(text)) return fromNotification;
  return RUNS_FROM.receipt.test(text) ? fromReceipt : undefined;
}

export function periodFrom(
  letter: Letter,
  start: Start,
  { period }: Pick<PeriodMention, 'period'>,
  statute?: string,
): Reckoning | undefined {
  const begun = start(letter);
  return begun && offDaysOfRest(after(begun, period, letter, statute), letter);
}

/** A date wins over a period beside it, which it mostly just spells out. */
export function statedIn(letter: Letter, sentence: Sentence, periods = limitsIn(sentence)): Reckoning[] {
  const days = lastDaysIn(letter, sentence);
  if (days.length > 0) return days.map(fromDay);
  return periods.flatMap((mention) => periodFrom(letter, startNamedIn(sentence) ?? fromWriting, mention) ?? []);
}
