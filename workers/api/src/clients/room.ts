import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import { mcpRoutes } from './mcp/routes.ts';

export const clientsRoom = (steps: Steps): Room => ({ routes: [mcpRoutes(steps)] });
