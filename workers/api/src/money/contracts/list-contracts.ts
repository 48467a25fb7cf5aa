import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Contract } from '#schema/money/cases.ts';
import { todayOf } from '../../agenda/tasks/index.ts';
import { documents } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { isAmong } from '../../platform/storage/index.ts';
import type { CasePaper } from '../cases/case-paper.ts';
import { caseStore } from '../cases/store.ts';
import { caseFacts } from '../cases/tables.ts';
import type { ContractPaper } from './contract-paper.ts';
import { type ContractHistory, contractsOf, historiesOf } from './contracts-of.ts';

async function withFacts(
  { db, language }: Scope,
  loading: CasePaper[][] | Promise<CasePaper[][]>,
  which: SQL | undefined,
): Promise<ContractPaper[][]> {
  const [cases, rows] = await Promise.all([
    loading,
    db
      .select({ id: documents.id, facts: caseFacts.contract, deadlines: documents.deadlines })
      .from(caseFacts)
      .innerJoin(documents, eq(documents.id, caseFacts.documentId))
      .where(which),
  ]);
  // The cases hold only what the viewer may see, and no other row is used.
  const byId = new Map(rows.map((row) => [row.id, row]));
  return cases.map((papers) =>
    papers.map((paper) => {
      const row = byId.get(paper.id);
      const cancellations = row?.deadlines.map((one) => one[language]).filter(({ kind }) => kind === 'cancellation');
      return { ...paper, facts: row?.facts ?? undefined, cancellations: cancellations ?? [] };
    }),
  );
}

/** The cases in which a paper says something about a contract. */
export function loadContractCases(scope: Scope): Promise<ContractPaper[][]> {
  const hasFacts = and(eq(caseFacts.householdId, scope.viewer.householdId), isNotNull(caseFacts.contract));
  const cases = caseStore(scope).among(sql`select document_id as id from ${caseFacts} where ${hasFacts}`);
  return withFacts(scope, cases, hasFacts);
}

/** The contracts that these cases speak of. */
export async function contractsAmong(scope: Scope, cases: CasePaper[][], today: string): Promise<ContractHistory[]> {
  const ids = cases.flat().map(({ id }) => id);
  return historiesOf(await withFacts(scope, cases, isAmong(caseFacts.documentId, ids)), today);
}

export const listContracts = async (scope: Scope): Promise<Contract[]> =>
  contractsOf(...(await Promise.all([loadContractCases(scope), todayOf(scope)])));

/** For a query on `documents`: the paper shows a contract. */
export const showsContract = sql`coalesce((select contract ->> 'isContract' from case_marks
  where document_id = documents.id), 0)`.mapWith(Boolean);
