import { defineErrors } from './define-errors.ts';
import type { Credential, Routing } from './router.ts';
import type { Scope, Viewer } from './scope.ts';

const roleError = defineErrors({
  owners_only: {
    code: 'FORBIDDEN',
    de: 'Das kann nur, wer den Haushalt verwaltet.',
    en: 'Only someone who manages the household can do this.',
  },
  read_only: {
    code: 'FORBIDDEN',
    de: 'Sie dürfen in diesem Haushalt nur lesen. Wer ihn verwaltet, kann Ihre Rolle ändern.',
    en: 'You may only read in this household. Whoever manages it can change your role.',
  },
  read_only_token: {
    code: 'FORBIDDEN',
    de: 'Dieses Token darf nur lesen. In den Einstellungen können Sie eines erstellen, das auch ändern darf.',
    en: 'This token may only read. In the settings you can make one that may change things too.',
  },
  removed: {
    code: 'FORBIDDEN',
    de: 'Sie gehören nicht mehr zu diesem Haushalt. Ihre privaten Dokumente können Sie weiterhin herunterladen.',
    en: 'You no longer belong to this household. You can still download your private documents.',
  },
});

// Each pattern is matched against "METHOD /path". What is not listed is refused, so a new route is closed by itself.
const OWN_ACCOUNT = /^\w+ \/api\/(me|tokens)(\/|$)/;

/** A mark changes nothing in the archive, and a mirror needs it to notice a restore. */
const LEDGER_MARK = /^POST \/api\/ledgers\/\d+\/marks$/;
const OPEN_TO_READERS = [
  LEDGER_MARK,
  /^(GET|HEAD) /,
  OWN_ACCOUNT,
  /^POST \/api\/(ask|ai|mcp|turns\/[^/]+\/clicks)$/,
  /^\w+ \/api\/(alerts|conversations|days|saved-searches|calendar\/subscription|working-hours)(\/|$)/,
];

const OPEN_TO_FORMER_MEMBERS = [
  OWN_ACCOUNT,
  /^GET \/api\/documents(\/[^/]+(\/file)?)?$/,
  /^DELETE \/api\/documents\/[^/]+$/,
];

// Not the mail address and the webhook's: whoever knows them can add papers or get reminders, even once the token is revoked.
const OPEN_TO_READ_ONLY_TOKENS = [/^(GET|HEAD) (?!\/api\/(mailbox|alerts)(\/|$))/, /^POST \/api\/mcp$/, LEDGER_MARK];

/** Whether the role may add and change things. What arrives without a request, such as mail, has to ask this itself. */
export const mayWrite = ({ role }: Viewer): boolean => role === 'owner' || role === 'member';

/** Runs before every route that needs credentials. */
export function requirePermitted(viewer: Viewer, method: string, path: string): void {
  if (mayWrite(viewer)) return;
  const isReader = viewer.role === 'reader';
  const open = isReader ? OPEN_TO_READERS : OPEN_TO_FORMER_MEMBERS;
  if (!open.some((pattern) => pattern.test(`${method} ${path}`))) throw roleError(isReader ? 'read_only' : 'removed');
}

const isReadOnly = (credential: Credential): boolean => credential.kind === 'named_token' && credential.isReadOnly;

/** Whether both the caller's role and token may change things. */
export const mayChange = ({ scope, credential }: Routing['Variables']): boolean =>
  mayWrite(scope.viewer) && !isReadOnly(credential);

export function requireTokenPermits(credential: Credential, method: string, path: string): void {
  if (isReadOnly(credential) && !OPEN_TO_READ_ONLY_TOKENS.some((pattern) => pattern.test(`${method} ${path}`)))
    throw roleError('read_only_token');
}

export function requireOwner({ viewer }: Scope): void {
  if (viewer.role !== 'owner') throw roleError('owners_only');
}
