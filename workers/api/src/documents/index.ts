export { knownTo, listedFor, openTo, privateToOthers, seenByAllOf } from './access.ts';
export { splitStatements } from './assembly/assemble.ts';
export { NO_FILING } from './assembly/filings.ts';
export { leadPageOf, paidAtOf } from './assembly/portions.ts';
export { archiveCounters, countListed, insertDocument, unusualOf } from './counts.ts';
export { addDeadline, changeDeadline, setDismissed } from './demands/decide.ts';
export {
  type DecidedDemand,
  decidedDemandsOf,
  type Decision,
  demandsOf,
  foundDemandsOf,
  isDeadline,
  isOwnPayment,
  knownDemandsOf,
  termInKey,
} from './demands/decisions.ts';
export { noSuchDemand } from './demands/errors.ts';
export { isSumUnsure, titleOfSum } from './demands/summary.ts';
export { asOriginal, asPdf, downloadable } from './download.ts';
export { originalKey, storedObject, unlockedKey } from './file-keys.ts';
export { type DocumentFilter, matching, orderOf } from './filter.ts';
export { createDocument, type NewDocument } from './intake/create-document.ts';
export { cleanFilename, stemOf } from './intake/names.ts';
export { type StoredOriginal, storeOriginal, storeStream } from './intake/store-original.ts';
export { ingest, receiveFile } from './intake/upload.ts';
export type { UploadForm } from './intake/upload-form.ts';
export { verifyOriginal } from './intake/verify-original.ts';
export { documentJobs } from './jobs.ts';
export { composePdf } from './pages/compose-pdf.ts';
export { pageImage } from './pages/images.ts';
export { chosenPages, loadPages, savePages, storedPages, withWords } from './pages/store.ts';
export { textOfPage } from './pages/text-of-page.ts';
export { readWords, type WordsByPage } from './pages/word-boxes.ts';
export { presentDocument } from './present.ts';
export type { Proposals, ProposedDemand, ProposedValues } from './proposals.ts';
export { arePaymentsDismissed, hasIdAmong, PAYMENT_DEADLINES, storedValueOf } from './query-parts.ts';
export { isFileList } from './reading/is-file-list.ts';
export { readAgainFromPages } from './reading/read-again.ts';
export { outdatePapers } from './reading/rederive.ts';
export { isOutdated, RULES_VERSION } from './reading/rules-version.ts';
export { scheduleOpening, scheduleUnderstanding } from './reading/schedule.ts';
export { understand } from './reading/understand.ts';
export {
  applyStepResult,
  columnsOf,
  documentStateOf,
  guardRevisions,
  reviseDocument,
  reviseDocuments,
  runTickSteps,
} from './run-steps.ts';
export type {
  AttachedItem,
  DocumentChange,
  DocumentState,
  PageMove,
  ReadDocument,
  Step,
  StepResult,
  Steps,
  TaxChoosing,
  Tick,
} from './steps.ts';
export { documentStore } from './store.ts';
export {
  type Demand,
  type DemandedMoney,
  type DemandOutcome,
  type Entered,
  type FieldDoubt,
  fieldsOf,
  type StoredDeadline,
  type StoredWarning,
} from './stored-values.ts';
export {
  type DocumentRow,
  documents,
  files,
  type Filing,
  history,
  holdingUsers,
  links,
  ownTypes,
  pages,
  parts,
} from './tables.ts';
export { purgeWithSources } from './trash/purge.ts';
export { moveToTrash } from './trash/trash.ts';
export { type DocumentEdit } from './values/apply-edit.ts';
export { editDocument, editStatements } from './values/edit-document.ts';
export { type HistoryEdit, recordHistory } from './values/history.ts';
export { builtInType, findOwnType, listOwnTypes, parseEntries } from './values/own-types.ts';
export { type EnteredValues, parseValues } from './values/parse-values.ts';
export { type Refiled, storeFilings } from './values/store-filings.ts';
export { heldIn, isBeingRead, releaseHold } from './visibility/hold.ts';
export { planUnhiding, planVisibility, type Revisions } from './visibility/set-visibility.ts';
