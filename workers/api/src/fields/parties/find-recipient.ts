import { partyRole } from '../cues/names.ts';
import { type Finding, points, weigh } from '../finding.ts';
import { isAddressee } from './find-issuer.ts';
import type { Party } from './parties.ts';

export function findRecipient(parties: readonly Party[], issuer: Finding): Finding {
  const issuerSpots = issuer.isTaken ? (issuer.options[0]?.spots ?? []) : [];
  const others = parties.filter(({ mentions }) => !mentions.some((mention) => issuerSpots.includes(mention)));
  const placed = others.flatMap(
    ({ mentions }) => mentions.find(isAddressee) ?? mentions.find((one) => one.hasAddress && !one.isInFooter) ?? [],
  );
  const [first] = placed
    .filter((one) => isAddressee(one) && (one.hasAddress || one.isHead || partyRole(one.label)))
    .sort((a, b) => a.cell.index - b.cell.index);
  const options = placed.map((mention) => ({
    value: mention.name,
    score: points(
      [mention === first, 5],
      [mention.hasAddress && mention.isHead, 2.5],
      [mention.isInWindow, 2],
      [mention.hasDetails, -1],
      [!isAddressee(mention), -2.5],
    ),
    spots: [mention],
  }));
  return weigh(options, { bar: 0.5, isExpected: false });
}
