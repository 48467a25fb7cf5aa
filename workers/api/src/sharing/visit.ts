// What someone without an account can do with a link.
import { verifyPassword } from 'better-auth/crypto';
import { and, eq, type SQL } from 'drizzle-orm';
import { readableName, uniqueNames } from '#archive/file-names.ts';
import type { Language } from '#schema/language/language.ts';
import { MINUTE } from '#schema/language/wall-clock.ts';
import { SHARE_LIMITS } from '#schema/sharing/share-limits.ts';
import type { SharedPapers, ShareKey } from '#schema/sharing/shares.ts';
import { hashOf, throttleAttempts, users } from '../accounts/index.ts';
import { documents, stemOf } from '../documents/index.ts';
import type { Env } from '../env.ts';
import { databaseOf, type Scope, scopeOf } from '../platform/http/index.ts';
import { now, seal, unseal } from '../platform/storage/index.ts';
import { isOpenAt, isShownTo } from './access.ts';
import { shareError } from './errors.ts';
import { sharedPapers, type ShareRow, shares } from './tables.ts';

export interface ShownPaper {
  number: number;
  id: string;
  fileId: string | null;
  name: string;
  size: number;
}

export interface Visit {
  share: ShareRow;
  maker: string;
  /** The maker's. Use it only for the papers that `papersOf` gives. */
  scope: Scope;
}

async function visitWhere(env: Env, language: Language, condition: SQL): Promise<Visit> {
  const found = await databaseOf(env)
    .select({ share: shares, maker: users.name })
    .from(shares)
    .innerJoin(users, eq(users.id, shares.userId))
    .where(and(condition, isOpenAt(now())))
    .get();
  if (!found) throw shareError('share_gone');
  const { userId, householdId } = found.share;
  return { ...found, scope: scopeOf(env, { userId, householdId, role: 'reader' }, language) };
}

export async function papersOf({ share, scope }: Visit): Promise<ShownPaper[]> {
  const { id, fileId, filename, title, date, issuer, size, unsureFields } = documents;
  const rows = await scope.db
    .select({ number: sharedPapers.number, id, fileId, filename, title, date, issuer, size, unsureFields })
    .from(sharedPapers)
    .crossJoin(documents)
    .where(and(eq(sharedPapers.shareId, share.id), isShownTo(scope.viewer)))
    .orderBy(sharedPapers.number);
  const unique = uniqueNames();
  return rows.map((row) => {
    const sure = (field: 'date' | 'issuer') => (row.unsureFields.includes(field) ? null : row[field]);
    const file = row.fileId ? row.filename : `${stemOf(row.filename)}.pdf`;
    const name = readableName({ date: sure('date'), issuer: sure('issuer'), title: row.title, filename: file });
    return { ...row, name: unique(name) };
  });
}

async function checkPassword({ share, scope }: Visit, password: string | undefined): Promise<void> {
  const hash = share.passwordHash;
  if (hash === null) return;
  if (!password) throw shareError('password_needed');
  await throttleAttempts(scope.db, `share ${share.id}`, async () => {
    if (!(await verifyPassword({ hash, password }))) throw shareError('wrong_share_password');
  });
}

export async function openShare(env: Env, language: Language, { code, password }: ShareKey): Promise<SharedPapers> {
  const visit = await visitWhere(env, language, eq(shares.codeHash, await hashOf(code)));
  const { share, maker, scope } = visit;
  await checkPassword(visit, password);
  const papers = await papersOf(visit);
  if (papers.length === 0) throw shareError('share_gone');
  await scope.db.update(shares).set({ lastOpenedAt: now() }).where(eq(shares.id, share.id));
  return {
    shared_by: maker,
    expires_at: share.expiresAt,
    ticket: await seal(env, `share ${share.id} ${Date.now() + SHARE_LIMITS.ticketMinutes * MINUTE}`),
    papers: papers.map(({ number, name, size, fileId }) => ({ number, name, size: fileId ? size : null })),
  };
}

/** A ticket only stands in for code and password, so that a download can be a plain link. All else is checked anew. */
export async function visitWithTicket(env: Env, language: Language, ticket: string): Promise<Visit> {
  const [purpose, id = '', until] = (await unseal(env, ticket).catch(() => null))?.split(' ') ?? [];
  if (purpose !== 'share' || !(Number(until) > Date.now())) throw shareError('ticket_gone');
  return visitWhere(env, language, eq(shares.id, id));
}
