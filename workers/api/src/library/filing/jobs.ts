import type { Steps } from '../../documents/index.ts';
import { type JobKinds, schedule } from '../../platform/jobs/index.ts';
import { jobFor, sliceOf } from './bulk/run.ts';
import { FOLLOW_LABELS, followLabels } from './follow-labels.ts';

export const filingJobs = (steps: Steps): JobKinds => ({
  [FOLLOW_LABELS]: { run: (scope, { subject }) => followLabels(scope, steps, subject) },
  bulk_edit: {
    async run(scope, { subject }) {
      const slice = await sliceOf(scope, steps, subject);
      return slice.length > 0 ? [...slice, ...schedule(scope, jobFor(subject))] : [];
    },
  },
});
