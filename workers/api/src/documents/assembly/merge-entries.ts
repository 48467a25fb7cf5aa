// Merges what people entered on several documents that become one: in a join, and when a split is undone.
import { showValue } from '#schema/documents/show-value.ts';
import { FIELD_NAMES, type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import type { Language } from '#schema/language/language.ts';
import { newId, now } from '../../platform/storage/index.ts';
import { type Entered, fieldsOf } from '../stored-values.ts';
import type { DocumentRow } from '../tables.ts';
import { isReminder, sumsOf } from './bills.ts';
import { combineFilings, NO_FILING } from './filings.ts';
import { type AssemblyInput, movedField, movedPortion, pageMap, type UserEntries } from './inputs-and-outputs.ts';
import { innerPortions, leadPageOf, pageOfField, type Portion } from './portions.ts';
import type { FilePage } from './ranges.ts';

const TEXTS = {
  de: { title: 'Titel', none: 'nicht vorhanden', enteredOn: 'Eingetragen auf', page: 'Seite' },
  en: { title: 'Title', none: 'none', enteredOn: 'Entered on', page: 'page' },
};

/** The fields that say what is to be paid, to whom and when. */
const OF_A_BILL: FieldName[] = [
  'amount',
  'payable',
  'net',
  'vat',
  'currency',
  'iban',
  'payee',
  'payment_reference',
  'reference',
  'due_date',
];

type SumOf = (input: AssemblyInput) => string | undefined;

/** Whose entry the whole takes for a field, if anyone's. */
type ChooseInput = (name: FieldName) => AssemblyInput | undefined;

/** In a join, the earliest entry holds: "has none" only if no other has a value, "paid" only if no other sum is open.
 * What was entered on a later bill is kept from the first, or its sum would be sent to that one's account.
 */
const inJoin =
  (inputs: AssemblyInput[], sumOf: SumOf): ChooseInput =>
  (name) => {
    const firstSum = inputs.map(sumOf).find(Boolean);
    const isLaterBill = (one: AssemblyInput): boolean =>
      !isReminder(one) && ![undefined, firstSum].includes(sumOf(one));
    const input = inputs.find((one) => one.document.entered[name] && !(OF_A_BILL.includes(name) && isLaterBill(one)));
    if (!input) {
      const isThere = inputs.some(({ document }) => fieldsOf(document)[name]);
      return isThere ? undefined : inputs.find(({ document }) => name in document.entered);
    }
    const isOpen = (other: AssemblyInput): boolean =>
      !other.paidAt && ![undefined, sumOf(input)].includes(sumOf(other));
    return name === 'payment' && inputs.some(isOpen) ? undefined : input;
  };

/** When a split is undone, the entry of that piece holds on whose pages the stack's own value was read. */
const inStack =
  (inputs: AssemblyInput[], stack: AssemblyInput): ChooseInput =>
  (name) => {
    const page = FIELDS[name].kind === 'choice' && name !== 'type' ? undefined : pageOfField(stack.document, name);
    const home = inputs.find(({ pages }) => pageMap(stack.pages, pages)(page ?? leadPageOf(stack.document)));
    if (home && name in home.document.entered) return home;
    const isFree = FIELDS[name].kind !== 'choice' && !fieldsOf(stack.document)[name];
    return isFree ? inputs.find(({ document }) => document.entered[name]) : undefined;
  };

/** An own type comes from the same paper as the type that it behaves like. */
function withOwnType(choose: ChooseInput): AssemblyInput | undefined {
  const input = choose('type') ?? choose('own_type');
  return input?.document.entered.own_type ? input : undefined;
}

const keptLongest = (inputs: AssemblyInput[]): AssemblyInput | undefined => {
  const dayOf = ({ document }: AssemblyInput): string => document.entered.keep_until?.value ?? '';
  return inputs.filter(dayOf).sort((a, b) => dayOf(b).localeCompare(dayOf(a)))[0];
};

/** What was typed or ticked on a portion and does not show on the whole. Values that were only confirmed are left out. */
function summaryOf(
  portion: Portion,
  document: DocumentRow,
  whole: MergedSummary,
  language: Language,
): string | undefined {
  const words = TEXTS[language];
  const line = (name: FieldName, value: string | undefined): string =>
    `${FIELDS[name].label[language]}: ${value ? showValue(name, value, language) : words.none}`;
  const { title, withheld, paid_at: paidAt, first_page: first, last_page: last } = portion;
  const lines = new Set([
    ...(title === undefined || title === whole.title ? [] : [`${words.title}: ${title}`]),
    ...FIELD_NAMES.filter((name) => name in withheld && withheld[name]?.value !== document.found[name]?.value).map(
      (name) => line(name, withheld[name]?.value),
    ),
    ...(paidAt && whole.hasOtherSum(portion) ? [line('payment', 'paid')] : []),
  ]);
  const place = `${words.page} ${first}${last > first ? `–${last}` : ''}`;
  return lines.size > 0 ? [`${words.enteredOn} ${document.title} (${place})`, ...lines].join('\n') : undefined;
}

interface MergedSummary {
  title?: string;
  hasOtherSum(portion: Portion): boolean;
}

function portionOf(input: AssemblyInput, whole: Entered, sum: string | undefined): Portion {
  const { document, pages, history, itemIds, paidAt } = input;
  const { entered } = document;
  const names = FIELD_NAMES.filter((name) => name in entered);
  const given = names.filter((name) => name in whole && whole[name]?.value === entered[name]?.value);
  return {
    first_page: 1,
    last_page: pages.length,
    lead_page: leadPageOf(document),
    title: document.isTitleEntered ? document.title : undefined,
    given,
    withheld: Object.fromEntries(
      names.filter((name) => !given.includes(name)).map((name) => [name, movedField(entered[name], () => undefined)]),
    ),
    sum,
    paid_at: paidAt,
    tags: document.tags,
    filing_number: document.filingNumber,
    own_values: document.ownValues,
    marks: [
      ...new Set([
        ...itemIds,
        ...document.notes.map(({ id }) => id),
        ...document.decisions.flatMap(({ key, isAdded }) => (isAdded ? key : [])),
        ...history.map(({ at }) => at),
      ]),
    ],
  };
}

/** The entries of the one document. `stack` is given where the inputs are its pieces. */
export function mergeEntries(
  inputs: AssemblyInput[],
  pages: FilePage[],
  language: Language,
  stack?: AssemblyInput,
): UserEntries {
  const asked = sumsOf(inputs);
  const sumOf: SumOf = (input) => asked.get(input);
  const choose = stack ? inStack(inputs, stack) : inJoin(inputs, sumOf);
  const entered: Entered = {};
  for (const name of FIELD_NAMES) {
    const input =
      name === 'keep_until' ? keptLongest(inputs) : name === 'own_type' ? withOwnType(choose) : choose(name);
    if (input) entered[name] = movedField(input.document.entered[name], pageMap(input.pages, pages));
  }
  const title = inputs.find(({ document }) => document.isTitleEntered)?.document.title;
  const sums = inputs.flatMap((input) => sumOf(input) ?? []);
  const shown: MergedSummary = { title, hasOtherSum: ({ sum }) => sums.some((other) => other !== sum) };

  const notes: DocumentRow['notes'] = [];
  const portions = inputs.flatMap((input) => {
    const pageOf = pageMap(input.pages, pages);
    const own = movedPortion(portionOf(input, entered, sumOf(input)), pageOf).map((portion) => {
      const summary = summaryOf(portion, input.document, shown, language);
      if (!summary) return portion;
      const note = { id: newId(), text: summary, author: null, created_at: now() };
      notes.push(note);
      return { ...portion, summary, marks: [...portion.marks, note.id] };
    });
    const inner = innerPortions(input.document.portions, input.pages.length);
    return [...own, ...inner.flatMap((portion) => movedPortion(portion, pageOf))];
  });
  const filing = combineFilings([...inputs.map(({ document }) => document), { ...NO_FILING, notes }], language);
  return { title, entered, filing, portions };
}
