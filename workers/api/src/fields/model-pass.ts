// The model's part of reading fields: one short try while the document is read, and patient ones later.
import { eq } from 'drizzle-orm';
import { documents, documentStore, type Paper, type Step, type Steps, understand } from '../documents/index.ts';
import { ApiError, logError } from '../http/index.ts';
import { type JobKinds, scheduleRetry } from '../jobs/index.ts';
import { ModelFailure, modelFor } from '../model/index.ts';
import { askModel } from './ask-model.ts';
import { type Consult, stepWith } from './step.ts';

const FIRST_TRY_MS = 45_000;
const LATER_TRY_MS = 180_000;
const RETRY = 'propose_fields';

/** An e-invoice states its fields itself. */
const needsModel = ({ stated, pages }: Paper): boolean =>
  !stated.e_invoice && pages.some((page) => page.text.trim() !== '');

const firstTry: Consult = async (scope, paper) => {
  const model = needsModel(paper) ? await modelFor(scope) : null;
  try {
    return { proposals: model ? await askModel(model, paper.pages, FIRST_TRY_MS) : undefined };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    logError("the model's fields", error.explain('en'));
    return {
      statements: error.isPassing
        ? [scheduleRetry(scope, { kind: RETRY, lane: 'model', subject: paper.stored.id })]
        : [],
    };
  }
};

/** Its failure is the job's, which the cron starts again. */
const laterTry: Consult = async (scope, { pages }) => {
  const model = await modelFor(scope);
  try {
    return { proposals: model ? await askModel(model, pages, LATER_TRY_MS) : undefined };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    const words = { de: error.explain('de'), en: error.explain('en') };
    throw new ApiError(error.isPassing ? 'PROCESSING_ERROR' : 'INVALID_INPUT', words, { reason: error.reason });
  }
};

export const fieldsStep: Step = stepWith(firstTry);

export function fieldJobs(steps: Steps): JobKinds {
  const patient = steps.map((step) => (step === fieldsStep ? stepWith(laterTry) : step));
  return {
    [RETRY]: {
      async run(scope, { subject }) {
        // A paper that is being read anew gets its own try, and one that a user has settled is left alone.
        const row = await documentStore(scope).find(eq(documents.id, subject));
        return row?.status === 'READY' && row.reviewStatus !== 'REVIEWED' ? understand(scope, patient, subject) : [];
      },
    },
  };
}
