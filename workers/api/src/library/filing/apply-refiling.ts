import { type OwnValue, ownValueOf } from '#schema/documents/own-values.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { Filing } from '../../documents/index.ts';

/** Names that differ only in case are one name. */
export const keyOfName = (name: string): string => name.toLowerCase();

export const byName = new Intl.Collator('de', { numeric: true }).compare;

/** Each name as it is known already, if it is. */
export function spelledAsKnown(names: string[], known: string[]): string[] {
  const spellings = new Map(known.toReversed().map((name) => [keyOfName(name), name]));
  return names.map((name) => spellings.get(keyOfName(name)) ?? name);
}

/** Removes, then adds, so a tag that is in both changes its spelling. */
export function retag(tags: string[], add: string[], remove: string[]): string[] {
  const removed = new Set(remove.map(keyOfName));
  const all = [...tags.filter((tag) => !removed.has(keyOfName(tag))), ...add];
  const next = [...new Set(spelledAsKnown(all, all))];
  const isSame = next.length === tags.length && next.every((tag) => tags.includes(tag));
  return isSame ? tags : next.sort(byName);
}

/** In its stored form. Null removes the value. */
export type ValueChange = Omit<OwnValue, 'value'> & { value: string | null };

export function withValues(values: OwnValue[], changes: ValueChange[]): OwnValue[] {
  const byKey = new Map(values.map((own) => [keyOfName(own.name), own]));
  for (const { name, value, kind } of changes) {
    if (value === null) byKey.delete(keyOfName(name));
    else byKey.set(keyOfName(name), ownValueOf({ name, value, kind }));
  }
  return changes.length > 0 ? [...byKey.values()] : values;
}

const MEASURES = {
  tags: ({ tags }: Filing) => tags.length,
  ownValues: ({ ownValues }: Filing) => ownValues.length,
  notes: ({ notes }: Filing) => notes.length,
  totalLength: ({ notes, ownValues }: Filing) =>
    [...notes.map(({ text }) => text), ...ownValues.map(({ value }) => value)].join('').length,
};
export type FilingLimit = keyof typeof MEASURES;

/**
 * The limit that a change exceeds, if any. A join or an import may have left more than the limit. That stays, and may
 * shrink.
 */
export const exceededLimit = (before: Filing, after: Filing): FilingLimit | undefined =>
  (Object.keys(MEASURES) as FilingLimit[]).find(
    (limit) => MEASURES[limit](after) > Math.max(FILING_LIMITS[limit], MEASURES[limit](before)),
  );
