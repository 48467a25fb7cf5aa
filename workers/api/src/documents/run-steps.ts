import { sql } from 'drizzle-orm';
import { FIELD_NAMES } from '#schema/documents/vocabulary.ts';
import { toCents } from '../language/index.ts';
import type { Scope } from '../platform/http/index.ts';
import { commit, guard, isAmong, retryIfStale, type Statement } from '../platform/storage/index.ts';
import { scheduleRelisting } from './relist.ts';
import type { DocumentState, ReadDocument, Step, StepResult, Steps, Tick } from './steps.ts';
import { fieldsOf } from './stored-values.ts';
import { type DocumentRow, documents } from './tables.ts';

export const documentStateOf = (stored: DocumentRow): DocumentState => ({
  stored,
  title: stored.title,
  found: stored.found,
  entered: stored.entered,
  fields: fieldsOf(stored),
  warnings: stored.warnings,
  demands: stored.demands,
  formerDemands: stored.formerDemands,
  decisions: stored.decisions,
  deadlines: stored.deadlines,
  proposals: stored.proposals,
});

export function applyStepResult<State extends DocumentState & Partial<Pick<ReadDocument, 'doubts' | 'stillMatters'>>>(
  state: State,
  given: StepResult,
  keepsTitle: boolean,
): State {
  const found = given.found ?? state.found;
  const entered = { ...state.entered };
  for (const name of FIELD_NAMES) {
    const [field, evidence] = [entered[name], given.evidence?.[name]];
    if (field && evidence) entered[name] = { ...field, evidence };
  }
  return {
    ...state,
    title: (!keepsTitle && given.title) || state.title,
    found,
    entered,
    fields: fieldsOf({ found, entered }),
    warnings: given.warnings ?? state.warnings,
    demands: given.demands ?? state.demands,
    formerDemands: given.formerDemands ?? state.formerDemands,
    decisions: given.decisions ?? state.decisions,
    deadlines: given.deadlines ?? state.deadlines,
    proposals: given.proposals === undefined ? state.proposals : given.proposals,
    stillMatters: given.stillMatters ?? state.stillMatters,
    statement: given.statement ?? state.statement,
    isBankExport: given.isBankExport ?? state.isBankExport,
    doubts: [...(state.doubts ?? []), ...(given.doubts ?? [])],
  };
}

/** Hands the document from step to step. */
export async function runSteps<State extends DocumentState>(
  steps: Steps,
  start: State,
  keepsTitle: boolean,
  visit: (step: Step, state: State) => Promise<StepResult> | StepResult | undefined,
): Promise<{ state: State; statements: Statement[] }> {
  let state = start;
  const statements: Statement[] = [];
  for (const step of steps) {
    const result = (await visit(step, state)) ?? {};
    state = applyStepResult(state, result, keepsTitle);
    statements.push(...(result.statements ?? []));
  }
  return { state, statements };
}

export async function runTickSteps(scope: Scope, steps: Steps, tick: Tick): Promise<void> {
  for (const step of steps)
    await retryIfStale('revision', async () => commit(scope.db, (await step.ticked?.(scope, tick, steps)) ?? []));
}

/** Fails the batch with a stale `revision` if one of the rows has changed since it was loaded. */
export function guardRevisions(stored: DocumentRow[]): Statement {
  const revisions = JSON.stringify(stored.map(({ seq, revision }) => [seq, revision]));
  const unchanged = sql`select count(*) from json_each(${revisions}) cross join ${documents}
    where seq = value ->> 0 and revision = value ->> 1`;
  return guard('revision', sql`(${unchanged}) = ${stored.length}`);
}

/** Updates the rows alike, unless one has changed since it was loaded. */
export function reviseDocuments(scope: Scope, stored: DocumentRow[], columns: Partial<DocumentRow>): Statement[] {
  const { db } = scope;
  const seqs = stored.map(({ seq }) => seq);
  return [
    guardRevisions(stored),
    db
      .update(documents)
      .set({ ...columns, revision: sql`${documents.revision} + 1` })
      .where(isAmong(documents.seq, seqs)),
    ...('deletedAt' in columns ? [scheduleRelisting(scope, stored)] : []),
  ];
}

export const reviseDocument = (scope: Scope, stored: DocumentRow, columns: Partial<DocumentRow>): Statement[] =>
  reviseDocuments(scope, [stored], columns);

export const columnsOf = ({
  title,
  found,
  entered,
  fields,
  warnings,
  demands,
  formerDemands,
  decisions,
  deadlines,
  proposals,
}: Omit<DocumentState, 'stored'>): Partial<DocumentRow> => ({
  title,
  found,
  entered,
  warnings,
  demands,
  formerDemands,
  decisions,
  deadlines,
  proposals,
  type: fields.type?.value ?? null,
  ownType: fields.own_type?.value ?? null,
  person: (fields.person ?? fields.recipient)?.value ?? null,
  issuer: fields.issuer?.value ?? null,
  date: fields.date?.value ?? null,
  amountCents: fields.amount ? toCents(fields.amount.value) : null,
  reference: fields.reference?.value ?? null,
});
