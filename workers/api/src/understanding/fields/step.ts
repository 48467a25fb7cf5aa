import type { Fields } from '#schema/documents/fields.ts';
import { residentsOf } from '../../accounts/index.ts';
import {
  type DocumentChange,
  type DocumentRow,
  fieldsOf,
  isFileList,
  type ReadDocument,
  seenByAllOf,
  type Step,
  type StepResult,
  type StoredWarning,
} from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { withoutBookings } from '../statements/index.ts';
import { evidenceOf, extractFields } from './extract-fields.ts';
import { firstPassOver } from './first-pass.ts';
import { archiveWarnings, isArchiveWarning } from './learning/archive-warnings.ts';
import { issuerStore } from './learning/issuer-store.ts';
import { loadKnowledge } from './learning/load-knowledge.ts';
import { carryCorrections, forgetDocument, recordCorrections, recordIssuer } from './learning/record.ts';
import { locate } from './locate.ts';
import { withDirection } from './parties/direction.ts';
import { titleOf } from './title.ts';

const arrivalOf = ({ createdAt }: DocumentRow): string => createdAt.slice(0, 10);

const warningsFor = (scope: Scope, stored: DocumentRow, fields: Fields): Promise<StoredWarning[]> =>
  archiveWarnings(issuerStore(seenByAllOf(scope, stored)), stored, fields);

async function read(scope: Scope, document: ReadDocument): Promise<StepResult> {
  const { stored, stated, entered, statement } = document;
  // The values of a letter that the household sent are known, and so are those of a bank's export.
  if (stored.isOwnLetter || document.isBankExport) return {};
  if (isFileList(stored)) return { found: {} };
  const residents = await residentsOf(scope);
  const firstPass = firstPassOver(withoutBookings(document), arrivalOf(stored), residents);
  const knowledge = await loadKnowledge(seenByAllOf(scope, stored), document, firstPass);
  const { fields: proposals, seconded } = document.proposals ?? {};
  const {
    fields: found,
    doubts,
    warnings,
  } = extractFields(firstPass, { ...stated, ...knowledge, proposals, seconded, residents, statement });
  const fields: Fields = fieldsOf({ found, entered });
  return {
    found: withDirection(found, fields, residents),
    doubts,
    title: stated.mail && stated.title ? stated.title : titleOf(firstPass.input.sheet, fields),
    warnings: [...document.warnings, ...warnings, ...(await warningsFor(scope, stored, fields))],
    statements: [recordIssuer(scope, stored, fields)],
  };
}

async function changed(scope: Scope, change: DocumentChange): Promise<StepResult> {
  const { stored, fields, entries } = change;
  if (entries.length === 0 || stored.isOwnLetter || change.isBankExport || isFileList(stored)) return {};
  const [pages, residents] = await Promise.all([stored.status === 'READY' ? change.pages() : [], residentsOf(scope)]);
  const firstPass = firstPassOver(pages, arrivalOf(stored), residents);
  const { input } = firstPass;
  const evidence = entries.flatMap(({ field, to }) =>
    to !== null && fields[field]?.evidence.length === 0 ? [[field, evidenceOf(locate(field, to, input))] as const] : [],
  );
  // A title that came from elsewhere, such as a mail's subject, stays.
  const isOwnTitle = stored.title === (titleOf(input.sheet, fieldsOf(stored)) ?? stored.title);
  const namesParty = entries.some(({ field }) => field === 'issuer' || field === 'recipient');
  return {
    found: namesParty ? withDirection(change.found, fields, residents) : undefined,
    evidence: Object.fromEntries(evidence),
    title: isOwnTitle ? titleOf(input.sheet, fields) : undefined,
    warnings: [
      ...change.warnings.filter((warning) => !isArchiveWarning(warning)),
      ...(await warningsFor(scope, stored, fields)),
    ],
    statements: [recordIssuer(scope, stored, fields), ...recordCorrections(scope, change, firstPass)],
  };
}

export const fieldsStep: Step = { read, changed, carry: carryCorrections, purge: forgetDocument };
