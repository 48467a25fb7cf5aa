import { and, eq, isNotNull } from 'drizzle-orm';
import { demandKindSchema } from '#schema/documents/demands.ts';
import type { Fields } from '#schema/documents/fields.ts';
import type { Page } from '#schema/documents/pages.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { residentsOf } from '../../accounts/index.ts';
import { items } from '../../agenda/tasks/index.ts';
import {
  type Demand,
  type DocumentState,
  fieldsOf,
  foundDemandsOf,
  leadPageOf,
  paidAtOf,
  type ReadDocument,
  type StepResult,
  type StoredWarning,
  termInKey,
} from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { isToBePaid, readDemands } from '../demands/index.ts';
import { withoutBookings } from '../statements/index.ts';
import { carryKeys } from './carry-keys.ts';
import { deriveDeadlines } from './derive-deadlines.ts';
import { keepPaid } from './keep-paid.ts';
import { keepSettled } from './keep-settled.ts';

/** The day by which terms roll forward. It is not yet tomorrow anywhere, so none does before its last day is over. */
export const yesterdayInUtc = (time: number): string => dayAfter(new Date(time).toISOString().slice(0, 10), -1);

/** The demands that have dropped out. Of these, release 0.3.0 kept only the hidden task with its tick. */
export async function formerDemandsOf(
  { db }: Scope,
  { stored, demands, formerDemands }: DocumentState,
): Promise<Demand[]> {
  if (demands || Object.keys(stored.found).length === 0) return formerDemands;
  const hidden = await db
    .select({ key: items.deadlineKey, day: items.date, deadline: items.deadline })
    .from(items)
    .where(and(eq(items.documentId, stored.id), isNotNull(items.deletedAt)));
  const listed = new Set(stored.deadlines.map(({ de }) => de.key));
  const dropped = hidden.flatMap(({ key, day, deadline }) => {
    const kind = demandKindSchema.safeParse(deadline?.kind).data;
    if (!key || !deadline || !kind || listed.has(key)) return [];
    return [{ ...deadline, key, kind, day, term: termInKey(key), steps: [], evidence: [] }];
  });
  return [...formerDemands, ...dropped];
}

/**
 * Whether someone confirmed or moved a demand. It then stays, whatever the rules say now, until someone enters that
 * nothing is owed.
 */
function isConfirmedByUser({ key, kind }: Demand, { decisions, entered }: DocumentState): boolean {
  const decision = decisions.find((one) => one.key === key);
  if (!decision?.isConfirmed && !decision?.day) return false;
  const isPaying = ['payment', 'discount'].includes(decision.kind ?? kind);
  return !isPaying || (isToBePaid(fieldsOf({ found: {}, entered })) && entered.due_date !== null);
}

export function withDeadlines(scope: Scope, state: DocumentState, current: Demand[], gone: Demand[]): StepResult {
  const demands = [...current, ...gone.filter((one) => isConfirmedByUser(one, state))];
  return {
    ...deriveDeadlines(scope, state, demands),
    demands,
    formerDemands: gone.filter((one) => !demands.includes(one)),
  };
}

/** Drops `due_date` if the demand that it is derived from is dismissed. */
function withoutDismissedDay(found: Fields, demands: Demand[], { decisions }: DocumentState): Fields {
  const { due_date: due, ...rest } = found;
  const onThatDay = demands.filter(({ money, day }) => money && day === due?.value);
  const isDismissed = ({ key }: Demand): boolean => decisions.some((one) => one.key === key && one.isDismissed);
  return due?.origin === 'rules' && onThatDay.length > 0 && onThatDay.every(isDismissed) ? rest : found;
}

const isAboutDemands = ({ kind, field }: StoredWarning): boolean =>
  (kind === 'xml_differs' && field === 'due_date') ||
  (kind === 'code_differs' && (field === 'payable' || field === 'currency' || field === 'payment_reference'));

interface DemandsInput extends DocumentState {
  pages: Page[];
  doubted: FieldName[];
  stated?: ReadDocument['stated'];
}

export const isNewlyMade = ({ stored, demands }: DocumentState): boolean => stored.fileId === null && demands === null;

/** Reads the demands anew, keeps their keys and ticks, and gives what follows from them. */
export async function updateDemands(
  scope: Scope,
  input: DemandsInput,
  today = yesterdayInUtc(Date.now()),
): Promise<StepResult> {
  const { stored, found, entered, doubted } = input;
  const [{ names }, former] = await Promise.all([residentsOf(scope), formerDemandsOf(scope, input)]);
  const result = readDemands({
    pages: withoutBookings(input),
    found,
    entered,
    doubted,
    names,
    today,
    paymentTerms: input.stated?.e_invoice?.payment_terms,
    proposals: input.proposals?.demands,
  });
  const carried = carryKeys(result.demands, [...foundDemandsOf(input), ...former], isNewlyMade(input));
  const kept = await keepSettled(scope, input, carried.demands);
  const derived = withDeadlines(scope, input, kept.demands, [...carried.gone, ...kept.dropped]);
  const paidAt = isNewlyMade(input) && paidAtOf(stored.portions, leadPageOf({ ...stored, found: result.found }));
  const inherited = paidAt ? keepPaid(scope, stored.id, paidAt) : [];
  const isGivenAgain = ({ kind, field }: StoredWarning): boolean =>
    result.warnings.some((one) => one.kind === kind && one.field === field);
  return {
    ...derived,
    statements: [...kept.before, ...(derived.statements ?? []), ...inherited, ...kept.after],
    stillMatters: kept.stillMatters,
    found: withoutDismissedDay(result.found, kept.demands, input),
    doubts: [...result.doubts, ...(derived.doubts ?? [])],
    warnings: [...input.warnings.filter((one) => !isAboutDemands(one) && !isGivenAgain(one)), ...result.warnings],
  };
}
