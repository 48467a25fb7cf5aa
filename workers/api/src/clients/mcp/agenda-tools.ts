// What is to do and to pay.
import { z } from 'zod';
import type { Item } from '#schema/agenda/tasks.ts';
import type { Document } from '#schema/documents/documents.ts';
import { daySchema } from '#schema/language/day.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { pagingSchema } from '#schema/platform/lists.ts';
import { itemStore, todayOf } from '../../agenda/tasks/index.ts';
import { documentStore } from '../../documents/index.ts';
import { billsAround, currentYear, listBills, spendingOf } from '../../money/index.ts';
import { linkTo } from './present.ts';
import { defineTool } from './tool.ts';

const DAYS_AHEAD = 30;
const LISTED = 50;

const { cursor } = pagingSchema.shape;

function presentTask(origin: string, { title, details, date, time, deadline, link }: Item, papers: Document[]): object {
  const id = (deadline ?? link)?.document_id;
  const demand = papers.find((paper) => paper.id === id)?.demands.find(({ key }) => key === deadline?.key);
  return {
    title,
    details: demand?.summary ?? details,
    date,
    time,
    is_unsure: deadline?.is_unsure,
    is_possible: deadline?.is_possible,
    document_id: id,
    link: id && linkTo(origin, id, demand?.evidence[0]),
  };
}

const listDue = defineTool({
  title: 'What is due',
  description:
    "Lists the papers' open deadlines and the user's own dated tasks up to a day, the earliest first, with all that is overdue. `is_unsure`: the date is the earliest that is possible. `is_possible`: it may be no deadline at all.",
  input: z.object({ until: daySchema.optional().describe(`In ${DAYS_AHEAD} days, unless given.`), cursor }),
  async run({ scope, origin }, given) {
    const today = await todayOf(scope);
    const until = given.until ?? dayAfter(today, DAYS_AHEAD);
    const paging = { limit: LISTED, cursor: given.cursor };
    const { items, ...rest } = await itemStore(scope).list({ type: 'task', status: 'open', to: until }, paging);
    const papers = await documentStore(scope).byIds(items.flatMap(({ deadline }) => deadline?.document_id ?? []));
    return { today, until, ...rest, due: items.map((item) => presentTask(origin, item, papers)) };
  },
});

const listOpenBills = defineTool({
  title: 'Open bills',
  description:
    'Lists the bills that are still to pay, after reminders, credit notes and payments, with `totals` by currency for the whole list. Of instalments, `amount` is the next and `left` all that remains. `doubts` names what is not sure. The status `reminded` means paid, but reminded of afterwards, and is in no total.',
  input: z.object({ cursor }),
  async run({ scope, origin }, given) {
    const { items, ...rest } = await listBills(scope, { status: 'open', limit: LISTED, ...given });
    const bills = items.map((bill) => ({ ...bill, link: linkTo(origin, bill.document_id) }));
    return { today: await todayOf(scope), ...rest, bills };
  },
});

const sumSpending = defineTool({
  title: 'Spending',
  description:
    "Sums a year's bills and receipts by currency, month and issuer, beside the year before. Each debt counts once. `unsure` counts the amounts in a sum that are not sure, and `left_out` lists the bills that are in no sum.",
  input: z.object({ year: z.number().int().min(1900).max(2199).optional().describe('This year, unless given.') }),
  async run({ scope }, given) {
    const year = given.year ?? (await currentYear(scope));
    return spendingOf(await billsAround(scope, year - 1, year), year);
  },
});

export const AGENDA_TOOLS = { list_due: listDue, list_open_bills: listOpenBills, sum_spending: sumSpending };
