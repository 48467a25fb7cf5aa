export { ApiError, type Failure, notFound, showFailure } from './api-error.ts';
export { attachment } from './attachment.ts';
export { defineErrors } from './define-errors.ts';
export { hasDiskSpaceFor, requireDiskSpace } from './disk-space.ts';
export { errorReply, failureOf } from './error-reply.ts';
export { knownHostsOnly, sameOriginOnly, smallBodiesOnly } from './guards.ts';
export { parseInput } from './invalid-input.ts';
export { languageOf } from './language-of.ts';
export { currentLogContext, logError, withLogContext, withRequestId } from './log.ts';
export { originOf } from './origin-of.ts';
export { badCursor, cursorOf, listAt, pageOf, wholeList } from './paging.ts';
export { rateLimit } from './rate-limit.ts';
export { mayChange, mayWrite, requireOwner, requirePermitted, requireTokenPermits } from './roles.ts';
export {
  bytes,
  createRouter,
  type Credential,
  errors,
  idParams,
  json,
  jsonBody,
  type Router,
  type Routing,
} from './router.ts';
export { type Database, databaseOf, oncePerScope, type Scope, scopeOf, type Viewer } from './scope.ts';
export { securityHeaders } from './security-headers.ts';
export { siteRoutes } from './site-routes.ts';
