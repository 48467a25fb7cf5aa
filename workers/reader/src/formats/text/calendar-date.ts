/** YYYY-MM-DD from `20260131`, `2026-01-31` with any time or zone, or `31.01.2026`, if there is such a day. */
export function toDate(value: string | undefined): string | undefined {
  const ordered = value?.replace(/^(\d\d)\.(\d\d)\.(\d{4})$/, '$3-$2-$1') ?? '';
  const date = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(ordered)?.slice(1).join('-');
  const time = Date.parse(date ?? '');
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date ? date : undefined;
}
