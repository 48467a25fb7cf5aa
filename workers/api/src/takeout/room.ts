import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import { deleteAccountRoutes, type TableByUser } from './delete-account/index.ts';
import { exportRoutes } from './export/routes.ts';
import { tidyImports } from './import/chores.ts';
import { importRoutes } from './import/routes.ts';
import { importJobs } from './import/whole-zip.ts';
import { integrityRoutes, integrityStep, repairRoutes, sweepFiles } from './integrity/index.ts';
import { finishImportJobs } from './sections/documents/finish-import.ts';
import { lostPageJobs } from './sections/documents/purge-lost-pages.ts';
import { takeoutStep } from './step.ts';

export const takeoutSteps: Steps = [integrityStep, takeoutStep];

export const takeoutRoom = (steps: Steps, ofLaterRooms: TableByUser[]): Room => ({
  uploadRoutes: [repairRoutes, importRoutes(steps)],
  routes: [integrityRoutes, exportRoutes, deleteAccountRoutes(ofLaterRooms)],
  jobs: { ...importJobs(steps), ...lostPageJobs(steps), ...finishImportJobs },
  chores: [sweepFiles, tidyImports],
});
