import { MINUTE, type Span } from '#schema/wall-clock.ts';
import { schedule } from '../scheduler/schedule.ts';
import { type Booking, overlap, type Plan, planTaskOf, type Situation, spanOf } from './plan.ts';

/** New blocks begin on a round time. */
const GRID = 5 * MINUTE;

const busyIn = ({ appointments }: Situation): Span[] => appointments.filter(({ is_busy }) => is_busy).map(spanOf);

function basisOf(situation: Situation): string[] {
  const tasks = situation.candidates.map((item) => ({ ...planTaskOf(item, situation.timeZone), title: undefined }));
  return [[situation.hours, busyIn(situation)], ...tasks].map((part) => JSON.stringify(part));
}

/** Whether a task, a busy time or the working hours are new or changed. */
export function isOutdated(plan: Plan, situation: Situation): boolean {
  const known = new Set(plan.basis);
  return basisOf(situation).some((part) => !known.has(part));
}

/** What was done stays as a record, up to its tick. A pin holds until its time is over. */
function kept(plan: Plan, situation: Situation, keepsRunning: boolean): Booking[] {
  const { items, now } = situation;
  const busy = busyIn(situation);
  return plan.bookings.flatMap((booking) => {
    const item = items.get(booking.taskId);
    if (!item || plan.skipped.includes(item.id)) return [];
    if (item.done_at) {
      const end = Math.min(booking.end, Math.floor(Date.parse(item.done_at) / MINUTE) * MINUTE);
      return booking.start < end ? [{ ...booking, end }] : [];
    }
    const goesOn = keepsRunning && booking.start <= now && !busy.some((span) => overlap(span, booking));
    return booking.end > now && (booking.isPinned || goesOn) ? [booking] : [];
  });
}

/** Plans the rest of the day. Unless the user asked for it, the block that is running is left alone. */
export function replan(plan: Plan, situation: Situation, { keepsRunning }: { keepsRunning: boolean }): Plan {
  const { date, timeZone, hours, now } = situation;
  const fixed = kept(plan, situation, keepsRunning);
  const settled = new Set([...fixed.map(({ taskId }) => taskId), ...plan.skipped]);
  const { slots, left } = schedule({
    date,
    timeZone,
    hours,
    tasks: situation.candidates.filter(({ id }) => !settled.has(id)).map((item) => planTaskOf(item, timeZone)),
    busy: [...busyIn(situation), ...fixed],
    from: Math.ceil(now / GRID) * GRID,
    hasFocus: fixed.some(({ type }) => type === 'focus'),
  });
  const added = slots.flatMap(({ taskId, ...slot }) => (taskId === null ? [] : [{ ...slot, taskId, isPinned: false }]));
  return {
    bookings: [...fixed, ...added].sort((a, b) => a.start - b.start),
    left: left.map(({ task, obstacle }) => ({ taskId: task.id, obstacle })),
    skipped: plan.skipped,
    basis: basisOf(situation),
  };
}
