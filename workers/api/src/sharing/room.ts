import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import { forgetClosedShares } from './chores.ts';
import { shareRoutes, visitorRoutes } from './routes.ts';
import { sharingStep } from './step.ts';

export const sharingSteps: Steps = [sharingStep];

export const sharingRoom: Room = { routes: [shareRoutes], publicRoutes: [visitorRoutes], chores: [forgetClosedShares] };
