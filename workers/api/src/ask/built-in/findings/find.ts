import { findPassages, type Ranking } from '../../../library/search/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { readPapers } from '../papers/read-papers.ts';
import { FOUND, termsOf } from '../papers/terms.ts';
import type { Query } from '../question/query.ts';
import { balanceFindings } from './balances.ts';
import { billFindings } from './bills.ts';
import { contractFindings } from './contracts.ts';
import { demandFindings } from './demands.ts';
import { differenceFindings } from './differences.ts';
import { fieldFindings } from './fields.ts';
import type { Finding, Material } from './finding.ts';
import { loadMoney } from './load-money.ts';
import { paymentFindings } from './payments.ts';
import { placeFindings } from './places.ts';
import { totalFindings } from './totals.ts';
import { yearlyFindings } from './yearly.ts';

export interface Found extends Material {
  ranking: Ranking;
  findings: Finding[];
}

const PASSAGES = 30;

export const rankFor = (scope: Scope, query: Query, documentIds?: readonly string[]): Promise<Ranking> =>
  findPassages(scope, query, { limit: PASSAGES, documentIds });

/** The account on an own invoice is not that of the client whom the question names. */
const isOwnAccount = ({ papers: [paper] }: Finding, { field, intents }: Query): boolean =>
  field?.field === 'iban' &&
  !intents.has('ownAccount') &&
  paper?.document.fields.direction?.value === 'outgoing' &&
  paper.matched.party.some((strength) => strength >= FOUND);

/** What an open bill asks for, and by when, does not say what was paid. */
const isOnlyDemanded = ({ kind, papers: [paper], features }: Finding, { intents }: Query, all: Finding[]): boolean =>
  intents.has('paid') &&
  (kind === 'demand' || Boolean(features['isDemanded'])) &&
  all.some((bill) => bill.features['paid and open'] && bill.papers.some((one) => one === paper));

/** All that may answer a question, optionally from chosen documents only. */
export async function find(
  scope: Scope,
  query: Query,
  ranking: Ranking,
  documentIds?: readonly string[],
): Promise<Found> {
  const terms = termsOf(query, ranking.queryTerms);
  const papers = await readPapers({ ...scope, language: query.language }, terms, ranking.passages, documentIds);
  const material = { query, terms, papers };
  const money = await loadMoney(scope, material, documentIds);
  const stated = [
    ...placeFindings(material),
    ...demandFindings(material),
    ...fieldFindings(material),
    ...contractFindings(material, money),
  ];
  const all = [
    ...stated,
    ...balanceFindings(material, money),
    ...billFindings(material, money),
    ...totalFindings(material, money),
    ...paymentFindings(material, money),
    ...differenceFindings(material),
    ...yearlyFindings(stated, material),
  ];
  const isChosen = ({ papers: own }: Finding): boolean => !documentIds || own.length > 0;
  const fits = (one: Finding): boolean =>
    one.asks === (query.asks ?? one.asks) && !isOwnAccount(one, query) && !isOnlyDemanded(one, query, all);
  return {
    ...material,
    ranking,
    findings: all.filter((one) => isChosen(one) && fits(one)),
  };
}
