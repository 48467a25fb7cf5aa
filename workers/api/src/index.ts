import { accountsRoom } from './accounts/room.ts';
import { agendaRoom, agendaSteps } from './agenda/room.ts';
import { createApp } from './app.ts';
import { askRoom, askSteps } from './ask/room.ts';
import { clientsRoom, clientsTables } from './clients/room.ts';
import { outdatePapers } from './documents/index.ts';
import { receiveMail } from './documents/mailbox/index.ts';
import { documentsRoom } from './documents/room.ts';
import type { Env } from './env.ts';
import { libraryRoom, librarySteps } from './library/room.ts';
import { overdueBills, statementStep } from './money/index.ts';
import { moneyRoom, moneySteps } from './money/room.ts';
import { logError } from './platform/http/index.ts';
import { drainLane, type Lane, sweepJobs } from './platform/jobs/index.ts';
import { platformRoom } from './platform/room.ts';
import { sharingRoom, sharingSteps } from './sharing/room.ts';
import { personalData } from './takeout/delete-account/index.ts';
import { takeoutRoom, takeoutSteps } from './takeout/room.ts';
import { LiveSession, type SessionApi } from './understanding/review/index.ts';
import { understandingRoom, understandingSteps } from './understanding/room.ts';
import { writingRoom, writingSteps } from './writing/room.ts';

/** What happens when a document is read, changed or purged, in the order of the rooms. But first comes whether it is a bank statement. */
const steps = [
  statementStep,
  agendaSteps,
  understandingSteps,
  librarySteps,
  sharingSteps,
  moneySteps,
  askSteps,
  writingSteps,
  takeoutSteps,
].flat();

const rooms = [
  platformRoom,
  accountsRoom(outdatePapers, personalData),
  documentsRoom(steps),
  agendaRoom(steps, overdueBills),
  understandingRoom(steps),
  libraryRoom(steps),
  sharingRoom,
  moneyRoom(steps),
  askRoom,
  writingRoom,
  takeoutRoom(steps, clientsTables),
  clientsRoom(steps),
];

const jobKinds = Object.fromEntries(rooms.flatMap(({ jobs = {} }) => Object.entries(jobs)));
const chores = [sweepJobs(jobKinds), ...rooms.flatMap((room) => room.chores ?? [])];

export const openReviewSession = (state: DurableObjectState, env: Env): SessionApi =>
  new LiveSession(state, env, steps);

export default {
  fetch: createApp(rooms).fetch,
  email: receiveMail,

  async queue(batch, env) {
    try {
      for (const lane of new Set(batch.messages.map(({ body }) => body))) await drainLane(env, jobKinds, lane);
    } catch (error) {
      logError('queue', error);
      batch.retryAll();
    }
  },

  async scheduled({ scheduledTime }, env) {
    // A chore that fails is tried again in a minute, and holds up no other.
    await Promise.all(chores.map((chore) => chore(env, scheduledTime).catch((error) => logError('cron', error))));
  },
} satisfies ExportedHandler<Env, Lane>;
