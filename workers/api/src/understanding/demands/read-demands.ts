import type { Fields } from '#schema/documents/fields.ts';
import type { Page } from '#schema/documents/pages.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import {
  type Demand,
  type Entered,
  type FieldDoubt,
  fieldsOf,
  type ProposedDemand,
  type StoredWarning,
} from '../../documents/index.ts';
import { paymentCodesOf } from '../codes/index.ts';
import { type DayCalculation, markUnsure } from './day-calculation.ts';
import { findDemands } from './find-demands.ts';
import type { FoundDemand } from './found-demand.ts';
import { readLetter } from './letter/letter.ts';
import { dueByTerms, dueDateWarnings } from './money/e-invoice.ts';
import { codeWarnings } from './money/payment-code.ts';
import { readMoney, withoutDerivedFields } from './money/read-money.ts';
import { withProposed } from './proposed.ts';

export interface DemandInput {
  pages: Page[];
  found: Fields;
  entered: Entered;
  /** The fields that a question is about. */
  doubted: FieldName[];
  /** The household's people and businesses. */
  names: string[];
  /** It only decides which term of a renewing contract is the next. */
  today: string;
  /** An e-invoice's terms of payment, in words. */
  paymentTerms?: string;
  /** What a model says that the paper demands. */
  proposals?: ProposedDemand[];
}

export interface DemandResult {
  /** What is to be paid at once comes first, then all by their day. */
  demands: Demand[];
  /** With the fields that are derived from the demands. */
  found: Fields;
  doubts: FieldDoubt[];
  warnings: StoredWarning[];
}

type IsDoubted = (field: FieldName) => boolean;

/** Marks a day as unsure if the date or the issuer that it hangs on is. */
function withDoubts(calculation: DayCalculation, isDoubted: IsDoubted): DayCalculation {
  if (calculation.usesDate && isDoubted('date')) return markUnsure(calculation, 'unconfirmed');
  return calculation.usesSender && isDoubted('issuer') ? markUnsure(calculation, 'senderUnsure') : calculation;
}

const rankOf = ({ kind, calculation, repeats }: FoundDemand): string =>
  calculation?.day ?? (kind === 'payment' && !repeats ? '' : '9999');

function withKeys(demands: FoundDemand[], isDoubted: IsDoubted): Demand[] {
  const counts = new Map<string, number>();
  return demands
    .toSorted((a, b) => rankOf(a).localeCompare(rankOf(b)))
    .map((demand) => {
      const { calculation, sentences, evidence, ...rest } = demand;
      const { kind, term } = demand;
      const number = term === undefined ? (counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 1) : term + 1;
      const end = calculation && withDoubts(calculation, isDoubted);
      return {
        ...rest,
        key: term === undefined ? `${kind}-${number}` : `${kind}-term-${number}`,
        day: end?.day ?? null,
        isUnsure: end?.isUnsure ?? false,
        needsReceipt: end?.needsReceipt,
        steps: end?.steps ?? [],
        evidence: evidence ?? sentences.slice(0, 3).map((sentence) => sentence.evidence()),
      };
    });
}

/** All that a paper wants, allows or announces. */
export function readDemands({
  pages,
  found,
  entered,
  doubted,
  names,
  today,
  paymentTerms,
  proposals = [],
}: DemandInput): DemandResult {
  const isDoubted: IsDoubted = (field) => doubted.includes(field) && !(field in entered);
  const stated = { ...withoutDerivedFields(found), ...dueByTerms(paymentTerms, found) };
  const letter = readLetter(pages, fieldsOf({ found: stated, entered }));
  const codes = paymentCodesOf(pages).filter(({ iban }) => iban === letter.fields.iban?.value);
  const money = readMoney(letter, { found: stated, entered, isDoubted, names, codes });
  const { demands, doubts } = withProposed(letter, findDemands(letter, money.demands, today), proposals);
  // The printed day that someone has overruled is no open question.
  const overruled = 'due_date' in entered ? money.onPage.due_date?.value : undefined;
  // Nor is the day of a payment that was entered as made a request of another kind.
  const isDayOfMoney = ({ calculation, sentences }: FoundDemand): boolean =>
    money.printed.some(
      (one) => one.calculation?.day === calculation?.day && sentences.some((its) => one.sentences.includes(its)),
    );
  const kept = demands
    .filter(({ isPossible, calculation }) => !isPossible || !overruled || calculation?.day !== overruled)
    .filter((one) => !(one.kind === 'reply' || one.isPossible) || !isDayOfMoney(one));
  return {
    demands: withKeys(kept, isDoubted),
    found: money.found,
    doubts: [...money.doubts, ...doubts],
    warnings: [...dueDateWarnings(letter, stated, money.onPage), ...codeWarnings(codes, money.printed, money.found)],
  };
}
