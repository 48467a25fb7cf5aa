// The model's part of reading a paper: one short try while the document is read, and longer ones later.
import { isFileList, type ReadDocument, type Step, type StepResult } from '../../documents/index.ts';
import { ApiError, logError, type Scope } from '../../platform/http/index.ts';
import { scheduleRetry } from '../../platform/jobs/index.ts';
import { ModelFailure, modelFor } from '../../platform/model/index.ts';
import { askForProposals } from './ask-for-proposals.ts';

const FIRST_TRY_MS = 45_000;
const LATER_TRY_MS = 180_000;
export const RETRY_JOB = 'propose_fields';

/** Whether a model is asked. An e-invoice states its fields itself, and the household's own letter and a bank's export have none. */
export const isForModel = ({ stored, stated, pages, isBankExport }: ReadDocument): boolean =>
  !stated.e_invoice &&
  !stored.isOwnLetter &&
  !isBankExport &&
  !isFileList(stored) &&
  pages.some((page) => page.text.trim() !== '');

const stepWith = (
  timeoutMs: number,
  failed: (failure: ModelFailure, scope: Scope, id: string) => StepResult,
): Step => ({
  async read(scope, document) {
    if (document.isRederived) return {};
    const model = isForModel(document) ? await modelFor(scope) : null;
    try {
      return { proposals: model && (await askForProposals(model, document.pages, timeoutMs)) };
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      return failed(error, scope, document.stored.id);
    }
  },
  purge: () => [],
});

/** Asks the model for proposals. It comes before the steps that weigh them. */
export const modelStep = stepWith(FIRST_TRY_MS, (failure, scope, subject) => {
  logError("the model's proposals", failure.explain('en'));
  return { statements: failure.isPassing ? [scheduleRetry(scope, { kind: RETRY_JOB, lane: 'model', subject })] : [] };
});

/** Takes the place of `modelStep` in a retry. Its failure is the job's, which the cron starts again. */
export const retryModelStep = stepWith(LATER_TRY_MS, (failure) => {
  const words = { de: failure.explain('de'), en: failure.explain('en') };
  throw new ApiError(failure.isPassing ? 'PROCESSING_ERROR' : 'INVALID_INPUT', words, { reason: failure.reason });
});
