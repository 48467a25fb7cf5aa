import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import { mcpRoutes } from './mcp/routes.ts';
import { forgetAppLeftovers } from './paperless/chores.ts';
import { paperlessRoutes } from './paperless/routes.ts';
import { unusedNames, uploadTasks } from './paperless/tables.ts';

/** Their rows go with their user's account. */
export const clientsTables = [unusedNames, uploadTasks];

export const clientsRoom = (steps: Steps): Room => ({
  // They ask for their token themselves.
  publicRoutes: [paperlessRoutes(steps)],
  routes: [mcpRoutes(steps)],
  chores: [forgetAppLeftovers],
});
