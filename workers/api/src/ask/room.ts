import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import { modelTrialRoutes } from './model-trial/routes.ts';
import { askRoutes } from './routes.ts';
import { askStep } from './step.ts';

export const askSteps: Steps = [askStep];

export const askRoom: Room = { routes: [askRoutes, modelTrialRoutes] };
