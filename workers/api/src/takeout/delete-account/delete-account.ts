import { and, eq, notExists, sql } from 'drizzle-orm';
import { eraseAccount, members, users } from '../../accounts/index.ts';
import { calendarKey, calendars } from '../../agenda/calendar/index.ts';
import { documents, history, listedFor } from '../../documents/index.ts';
import { defineErrors, type Scope } from '../../platform/http/index.ts';
import { commit, guard, StaleError, type Statement } from '../../platform/storage/index.ts';
import { erasePersonalRows, type TableByUser } from './personal-rows.ts';

const deletionError = defineErrors({
  owner_stays: {
    code: 'CONFLICT',
    de: 'Wer den Haushalt verwaltet, kann sein Konto nicht löschen. Jemand anderes, der ihn verwaltet, muss erst Ihre Rolle ändern.',
    en: 'Someone who manages the household cannot delete their account. Another owner has to change your role first.',
  },
  private_papers_left: {
    code: 'CONFLICT',
    de: 'Sie haben noch private Dokumente, an die sonst niemand käme. Bitte laden Sie sie herunter und löschen Sie sie zuerst.',
    en: 'You still have private documents, which nobody else could reach. Please download and delete them first.',
  },
});

/** What must hold for the account to go. Each guard is named after its error. */
function conditions({ db, viewer }: Scope): Statement[] {
  const isOwner = and(eq(members.userId, viewer.userId), eq(members.role, 'owner'));
  const isPrivate = and(listedFor(viewer), eq(documents.visibility, 'private'));
  return [
    guard('owner_stays', notExists(db.select().from(members).where(isOwner))),
    guard('private_papers_left', notExists(db.select().from(documents).where(isPrivate))),
  ];
}

/** Keeps the user's name in the history of shared papers, as imported entries have it. */
function signHistory({ db, viewer: { userId } }: Scope): Statement {
  const name = db.select({ name: users.name }).from(users).where(eq(users.id, userId));
  return db
    .update(history)
    .set({ userId: null, userName: sql`${name}` })
    .where(eq(history.userId, userId));
}

/** Deletes the viewer's account, but no paper: shared ones stay, and private ones have to be in the trash already. */
export async function deleteAccount(scope: Scope, ofLaterRooms: TableByUser[]): Promise<void> {
  const { env, db, viewer } = scope;
  const uploaded = await db.select({ id: calendars.id }).from(calendars).where(eq(calendars.userId, viewer.userId));
  try {
    await commit(db, [
      ...conditions(scope),
      signHistory(scope),
      ...erasePersonalRows(scope, ofLaterRooms),
      ...eraseAccount(scope),
    ]);
  } catch (error) {
    if (!(error instanceof StaleError)) throw error;
    throw deletionError(error.guard === 'owner_stays' ? 'owner_stays' : 'private_papers_left');
  }
  await env.FILES.delete(uploaded.map(({ id }) => calendarKey(id)));
}
