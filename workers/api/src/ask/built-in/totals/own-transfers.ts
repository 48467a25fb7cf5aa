// Money that went from one of the household's accounts to another was neither paid nor received.
import { textCue } from '../../../language/index.ts';
import type { Movement } from '../../../money/index.ts';
import { isSameParty } from '../../../understanding/fields/index.ts';
import type { Household } from '../types.ts';

const OWN_TRANSFER = textCue({
  de: 'umbuchung, (konto|eigen)?übertrag, eigenüberweisung, einzug von girokonto',
  en: '(own account|internal) transfer, transfer (to|from) savings',
});

export const isOwnTransfer = ({ booking }: Movement): boolean =>
  booking?.paperIds.length === 0 && OWN_TRANSFER.test(booking.purpose);

/** An airline's fee for an "Umbuchung" has the same word, so only the other side makes it sure. */
export const staysInHousehold = ({ party }: Movement, { names }: Household): boolean =>
  party === '' || names.some((name) => isSameParty(name, party));
