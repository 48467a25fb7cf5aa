import { nameSchema } from '#schema/library/filing.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { Filing } from '../../../documents/index.ts';

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Adds what the document lacks, as far as the limits allow. `dropped` names what did not fit. */
export function addFiling(before: Filing, more: Filing): { filing: Filing; dropped: string[] } {
  const [tags, ownValues, notes] = [[...before.tags], [...before.ownValues], [...before.notes]];
  const dropped: string[] = [];
  const texts = [...ownValues.map(({ value }) => value), ...notes.map(({ text }) => text)];
  let room = FILING_LIMITS.totalLength - texts.join('').length;

  function add<Item>(list: Item[], most: number, item: Item | undefined, label: string, text = ''): void {
    if (item === undefined || list.length >= most || text.length > Math.min(room, FILING_LIMITS.textLength)) {
      dropped.push(label);
    } else {
      list.push(item);
      room -= text.length;
    }
  }

  for (const given of more.tags) {
    const tag = nameSchema.safeParse(given).data;
    if (!tags.some((other) => isSame(other, tag ?? ''))) add(tags, FILING_LIMITS.tags, tag, given);
  }
  for (const own of more.ownValues) {
    const { name: given, value } = own;
    const name = nameSchema.safeParse(given).data;
    const other = ownValues.find((one) => isSame(one.name, name ?? ''));
    if (!other) add(ownValues, FILING_LIMITS.ownValues, name ? { ...own, name } : undefined, given, value);
    else if (other.value !== value) dropped.push(given);
  }
  for (const note of more.notes) {
    if (!before.notes.some(({ text }) => text === note.text))
      add(notes, FILING_LIMITS.notes, note, note.text.slice(0, 40), note.text);
  }
  notes.sort((a, b) => a.created_at.localeCompare(b.created_at));

  const isNumberValid = (more.filingNumber ?? 0) >= 0 && (more.filingNumber ?? 0) <= FILING_LIMITS.highestNumber;
  const filingNumber = before.filingNumber ?? (isNumberValid ? more.filingNumber : null);
  if (more.filingNumber !== null && more.filingNumber !== filingNumber) dropped.push(`#${more.filingNumber}`);
  return { filing: { tags, filingNumber, ownValues, notes }, dropped };
}
