// Which bills a question means by their status, and which of their days its period is about.
import { textCue } from '../../../language/index.ts';
import type { Bill } from '../../../money/index.ts';
import { isWithin } from '../question/periods.ts';
import type { Query } from '../question/query.ts';

const OVERDUE = textCue({ de: 'überfällig*', en: 'overdue' });
const PAID = textCue({ de: '[gb]ezahlt*, beglichen*, überwiesen*', en: 'paid, settled, did (i|we) pay' });
const NOT = textCue({ de: 'nicht', en: 'not' });
const ALREADY = textCue({ de: 'schon, bereits, noch', en: 'already, yet' });
const MUST_PAY = textCue({
  de: '(muss|müssen|zu) ~{40}((be)?zahlen|bezahlt|überw(ei|ie)sen)',
  en: 'to pay, (to|must) be paid',
});
const DUE = textCue({ de: 'fällig*', en: 'due' });
const NOT_OPEN = textCue({ de: 'nicht (mehr )?offen', en: '(not|no longer) open' });
const NOT_OVERDUE = textCue({ de: 'nicht überfällig*', en: 'not (yet )?overdue' });
const WHICH = textCue({ de: '^welche', en: '^which' });
const TO_PAY = textCue({ de: 'muss, müssen, zu (be)?zahlen, bis', en: 'to pay, by, until' });
const OF_PAPERS = /\b(?:aus|von|vom|from|of) (?:de[mnr] |the )?(?:jahre? |year )?$/i;

/** False for those that are not overdue yet, and nothing if the question does not care. */
export const asksForOverdue = ({ text }: Query): boolean | undefined =>
  OVERDUE.test(text) ? !NOT_OVERDUE.test(text) : undefined;

export const isStatusWord = (word: string): boolean => [PAID, NOT, ALREADY].some((cue) => cue.test(word));

export function statusAsked({ text, intents }: Query): 'open' | 'paid' | undefined {
  if (NOT_OPEN.test(text)) return 'paid';
  if (intents.has('open') || MUST_PAY.test(text)) return 'open';
  if (PAID.test(text)) return NOT.test(text) ? 'open' : 'paid';
  return DUE.test(text) ? 'open' : undefined;
}

/** "Welche Rechnungen sind (nicht) bezahlt?" wants bills, and no sum of money that moved. */
export const asksWhichArePaid = ({ text, types, intents }: Query): boolean =>
  types !== undefined && intents.has('paid') && WHICH.test(text) && PAID.test(text);

/** As in "Rechnungen aus 2025". Otherwise the period is when they are due, or were paid. */
export function isPeriodOfPapers(query: Query): boolean {
  const { text, period, types, intents, ranges } = query;
  if (ranges.length === 0) return false;
  if (period && OF_PAPERS.test(text.slice(0, period.start))) return true;
  const isAboutDueDay = intents.has('agenda') || TO_PAY.test(text);
  return types !== undefined && statusAsked(query) === 'open' && !period?.isRelative && !isAboutDueDay;
}

/** A paper without a date is of the day on which it was added. */
export const isDatedWithin = ({ lead }: Bill, { ranges }: Query): boolean =>
  isWithin(lead.values.date ?? lead.addedOn, ranges);
