import type { Opened } from '#schema/reader.ts';
import { isSure, settled } from '../finding.ts';
import { locate } from '../locate.ts';
import type { Adviser } from '../read-findings.ts';

const FROM_HEADER = 0.95;

/** A mail is from its sender and of its day. One that names no amount is a letter, whatever it announces. */
export function adviceOfMail({ sender, date }: NonNullable<Opened['mail']>): Adviser {
  return (field, finding, reading) => {
    if (field === 'issuer' && sender) return settled(sender, locate(field, sender, reading), FROM_HEADER);
    if (field === 'type' && (reading.figures.length === 0 || !isSure(finding)))
      return settled('letter', [], reading.figures.length === 0 ? FROM_HEADER : 0.85);
    const hasOwnDate = reading.days.some((day) => day.role === 'issued');
    if (field === 'date' && date && !hasOwnDate) return settled(date, locate(field, date, reading), FROM_HEADER);
    return finding;
  };
}
