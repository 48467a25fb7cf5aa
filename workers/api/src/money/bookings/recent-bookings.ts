import { sql } from 'drizzle-orm';
import { LIMITS } from '#schema/platform/limits.ts';
import type { Scope } from '../../platform/http/index.ts';
import { visibleBookings } from './access.ts';
import { ofFullestRow } from './store.ts';
import type { BookingRow, StoredWording } from './tables.ts';

export interface RecentBooking extends Pick<BookingRow, 'id' | 'day' | 'cents' | 'currency'> {
  counterparty: string;
  purpose: string;
  /** Its row in a statement. */
  place: { documentId: string; page: number; start: number; end: number };
  /** The papers that it pays. */
  paperIds: string[];
}

export interface RecentBookings {
  bookings: RecentBooking[];
  /** Set if there are too many: those of this day and before are left out. */
  cutAt?: string;
}

type Row = Pick<RecentBooking, 'id' | 'day' | 'cents' | 'currency'> &
  RecentBooking['place'] & { wording: string; paperIds: string };

/** The viewer's latest bookings between two days, as many as one search looks through. */
export async function recentBookings({ db, viewer }: Scope, from = '', to = '9999'): Promise<RecentBookings> {
  const rows = await db.all<Row>(sql`
    select bookings.id, day, cents, currency, wording, document_id as documentId, page, start, end,
      (select json_group_array(payments.document_id) from payments
        where payments.booking_id = bookings.id and payments.state in ('certain', 'confirmed')) as paperIds
    from bookings indexed by bookings_by_day cross join statement_bookings
    where day between ${from} and ${to} and ${visibleBookings(viewer)}
      and statement_bookings.rowid = ${ofFullestRow(viewer, 'rowid')}
    order by day desc limit ${LIMITS.bookingsPerSearch + 1}`);
  const cutAt = rows[LIMITS.bookingsPerSearch]?.day;
  const bookings = rows
    .filter(({ day }) => day !== cutAt)
    .map(({ id, day, cents, currency, wording, paperIds, ...place }): RecentBooking => {
      const { counterparty = '', purpose = '', kind = '' }: StoredWording = JSON.parse(wording);
      const said = `${purpose} ${kind}`.trim();
      return { id, day, cents, currency, counterparty, purpose: said, place, paperIds: JSON.parse(paperIds) };
    });
  return { bookings, cutAt };
}
