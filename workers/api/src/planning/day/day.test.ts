import { expect, test } from 'vitest';
import { workingHoursSchema } from '#schema/planning.ts';
import { at, busy } from '../testing/days.ts';
import { candidatesAmong } from './candidates.ts';
import { place } from './place.ts';
import { NO_PLAN } from './plan.ts';
import { present } from './present.ts';
import { isOutdated, replan } from './replan.ts';

const item = (id, minutes, more = {}) => ({
  id,
  type: 'task',
  title: id,
  date: null,
  done_at: null,
  deadline: null,
  created_at: '',
  duration_min_minutes: minutes,
  duration_max_minutes: minutes,
  ...more,
});
const [report, call, post] = [item('report', 60), item('call', 30), item('post', 15)];

const situation = (time, items = [report, call, post], appointments = []) => ({
  date: '2026-01-09',
  timeZone: 'Europe/Berlin',
  now: Date.parse(at(time)),
  hours: workingHoursSchema.parse({}),
  candidates: items.filter(({ done_at }) => !done_at),
  items: new Map(items.map((one) => [one.id, one])),
  appointments: appointments.map((one) => ({ title: 'Zahnarzt', is_busy: true, ...one })),
});

const shown = (plan, given = situation('08:00')) =>
  present(plan, given, 'de').blocks.map(
    ({ start_at, end_at, item: { id }, is_pinned }) =>
      `${start_at.slice(11, 16)}-${end_at.slice(11, 16)} ${id}${is_pinned ? ' pinned' : ''}`,
  );
const BY_ITSELF = { keepsRunning: true };
const ON_REQUEST = { keepsRunning: false };
const morning = replan(NO_PLAN, situation('08:00'), BY_ITSELF);

test('a tick or the passing of time leaves the plan alone; a new task or appointment does not', () => {
  expect(shown(morning)).toEqual(['09:00-10:00 report', '10:15-10:45 call', '11:00-11:15 post']);
  expect(isOutdated(morning, situation('15:00', [{ ...report, done_at: at('09:30') }, call, post]))).toBe(false);
  expect(isOutdated(morning, situation('08:00', [report, call, post, item('new', 5)]))).toBe(true);
  expect(isOutdated(morning, situation('08:00', undefined, [busy('09:00', '10:00')]))).toBe(true);
});

test('replanning starts now, and keeps what was done as a record', () => {
  const later = situation('13:02', [{ ...report, done_at: at('09:40') }, call, post]);
  expect(shown(replan(morning, later, ON_REQUEST))).toEqual([
    '09:00-09:40 report',
    '13:05-13:35 call',
    '13:50-14:05 post',
  ]);
});

test('a new due task does not interrupt the running block, unless the user replans', () => {
  const now = situation('09:20', [report, item('pay', 10, { date: '2026-01-09' })]);
  expect(shown(replan(morning, now, BY_ITSELF), now)).toEqual(['09:00-10:00 report', '10:15-10:25 pay']);
  expect(shown(replan(morning, now, ON_REQUEST), now)).toEqual(['09:20-09:30 pay', '09:45-10:45 report']);
});

test('a moved task is pinned, others make way, and the pin holds until its time is over', () => {
  const moved = place(morning, situation('08:00'), call, { time: '09:30' });
  expect(shown(moved)).toEqual(['09:00-09:15 post', '09:30-10:00 call pinned', '10:15-11:15 report']);
  expect(shown(replan(moved, situation('09:25'), ON_REQUEST))).toContain('09:30-10:00 call pinned');
  expect(shown(replan(moved, situation('14:00'), ON_REQUEST))).toContain('15:15-15:45 call');
});

test.each([
  ['time_is_taken', { time: '12:45' }],
  ['time_has_passed', { time: '07:00' }],
])('a move is refused because %s', (reason, placement) => {
  expect(place(morning, situation('08:00', undefined, [busy('13:00', '14:00')]), call, placement)).toMatchObject({
    reason,
  });
});

test('a task that is put off is listed as such, and can come back', () => {
  const without = place(morning, situation('08:00'), report, { skipped: true });
  expect(present(without, situation('08:00'), 'en').unscheduled).toMatchObject([{ item: report, is_skipped: true }]);
  expect(shown(place(without, situation('08:00'), report, { skipped: false }))).toEqual(shown(morning));
});

test('after hours every task is listed with the reason', () => {
  const evening = situation('19:00');
  const day = present(replan(morning, evening, ON_REQUEST), evening, 'en');
  expect(day).toMatchObject({
    is_over: true,
    blocks: [],
    unscheduled: Array(3).fill({ reason: 'No free time is left in the working hours.' }),
  });
});

test("tomorrow gets what today has no block left for, but no old deadline and no warranty's end", () => {
  const deadlines = [
    item('old', 10, { deadline: {}, date: '2025-06-01' }),
    item('warranty', null, { deadline: {}, date: '2026-01-10' }),
  ];
  const tomorrow = { ...situation('10:05'), date: '2026-01-10' };
  expect(candidatesAmong([report, call, ...deadlines], tomorrow, { date: '2026-01-09', plan: morning })).toEqual([
    report,
  ]);
});
