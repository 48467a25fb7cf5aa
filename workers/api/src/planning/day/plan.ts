import type { Appointment } from '#schema/calendar.ts';
import type { PlanTask, WorkingHours } from '#schema/planning.ts';
import type { Item } from '#schema/tasks.ts';
import { instantAt, type Span } from '#schema/wall-clock.ts';
import type { Slot } from '../scheduler/lay-out.ts';
import type { Obstacle } from '../scheduler/schedule.ts';

/** For a task whose length nobody has stated. */
const USUAL_MINUTES = { min: 15, max: 30 };

export interface Booking extends Slot {
  taskId: string;
  isPinned: boolean;
}

/** A day as it is stored. */
export interface Plan {
  bookings: Booking[];
  left: { taskId: string; obstacle: Obstacle }[];
  skipped: string[];
  /** What it was made from. It is made again when something new turns up, but not for a tick. */
  basis: string[];
}

export const NO_PLAN: Plan = { bookings: [], left: [], skipped: [], basis: [] };

/** All that a day is planned from. */
export interface Situation {
  date: string;
  timeZone: string;
  now: number;
  hours: WorkingHours;
  /** The open tasks that may get a block. */
  candidates: Item[];
  /** The candidates, and every task of the stored plan that the viewer can still see. */
  items: Map<string, Item>;
  appointments: Appointment[];
}

export function planTaskOf(item: Item, timeZone: string): PlanTask {
  const { id, title, date, time, importance, energy_type } = item;
  return {
    id,
    title,
    importance,
    energy_type,
    duration_min_minutes: item.duration_min_minutes ?? USUAL_MINUTES.min,
    duration_max_minutes: item.duration_max_minutes ?? USUAL_MINUTES.max,
    due_at: date && time ? new Date(instantAt(date, time, timeZone)).toISOString() : date,
  };
}

export const spanOf = ({ start_at, end_at }: Appointment): Span => ({
  start: Date.parse(start_at),
  end: Date.parse(end_at),
});

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
