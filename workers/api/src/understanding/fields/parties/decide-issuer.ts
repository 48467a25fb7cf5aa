import { ACCOUNT_DETAILS, READERS_ACCOUNT } from '../cues/names.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, isSure, singleValue } from '../finding.ts';
import { salutationOf } from '../sheet/body.ts';
import { findShop } from '../till/find-shop.ts';
import { findIssuer } from './find-issuer.ts';
import { nameWords } from './name-key.ts';
import { bearsOwnName, isOwnMention, isOwnName, type Residents } from './own-names.ts';
import { isAddressee, type NameMention, type NamedParty } from './parties.ts';

const WHEN_SELF_SIGNED = 0.6;
const WHEN_SENDER = 0.95;

function isGreeted({ sheet }: FinderInput, { name }: NameMention): boolean {
  const greeted = nameWords(salutationOf(sheet)?.text.slice(0, 120) ?? '');
  return nameWords(name).some((word) => greeted.includes(word));
}

/** The name stands with an account, on an invoice that debits and refunds nothing. */
function holdsAccount({ sheet, type }: FinderInput, { cell }: NameMention): boolean {
  const near = sheet.rows.slice(cell.row.index, cell.row.index + 2);
  return type === 'invoice' && near.some(({ key }) => ACCOUNT_DETAILS.test(key)) && !READERS_ACCOUNT.test(sheet.key);
}

/**
 * Whether the household sent it. Nobody is reminded to pay an outgoing bill, so this takes the household as sender and
 * someone else as recipient.
 */
function isSentBy(own: NameMention[], others: NameMention[], input: FinderInput): boolean {
  if (own.some((one) => isAddressee(one) || isGreeted(input, one))) return false;
  // The bank in the footer may be the next thing after the closing words.
  const isSigningFirm = (one: NameMention): boolean => one.isSignature && one.hasLegalForm && !one.hasImprint;
  if (others.some((one) => one.headsWindow || one.role === 'issuer' || isSigningFirm(one))) return false;
  const has = (test: (one: NameMention) => boolean): boolean => own.some(test);
  const hasAccount = has((one) => holdsAccount(input, one));
  const [hasImprint, hasSigned] = [has((one) => one.hasImprint), has((one) => one.isSignature)];
  const clues = [
    has((one) => one.headsWindow || one.role === 'issuer'),
    has((one) => one.isSenderLine || one.hasAddress || one.cell.row.index === 0),
    hasImprint || hasAccount || has((one) => one.role === 'payee'),
    hasSigned,
  ].filter(Boolean).length;
  const isRecipient = (one: NameMention): boolean =>
    isAddressee(one) ? one.hasAddress || one.isUnderLabel : one.isInWindow && !one.hasDetails;
  if (clues >= 2 && others.some(isRecipient)) return true;

  // A word processor's file has no window to tell the recipient by.
  const isSecondAddress = (other: NameMention): boolean =>
    other.hasAddress && !other.hasDetails && has((one) => one.hasAddress && one.cell.index < other.cell.index);
  if (hasAccount && others.some(isSecondAddress) && !others.some((one) => one.hasImprint)) return true;

  // A foreign address may not be recognized as one.
  return input.type === 'invoice' && hasSigned && hasImprint && has((one) => one.isSenderLine && !one.isInFooter);
}

/**
 * The issuer, with the household's own names in mind. The household is the issuer only where the paper shows that it
 * sent it. If it merely signed, the next best name may well be the recipient's.
 */
export function decideIssuer(input: FinderInput, parties: readonly NamedParty[], residents: Residents): FieldFinding {
  const all = parties.flatMap(({ mentions }) => mentions);
  const own = all.filter((one) => isOwnMention(input.sheet, one, residents) || bearsOwnName(one.name, residents));
  const named = own.filter((one) => bearsOwnName(one.name, residents));
  // The name in full, rather than with an initial.
  const spots = named.toSorted((a, b) => Number(a.name.includes('.')) - Number(b.name.includes('.')));
  const [sender] = spots;
  const strangers = all.filter((one) => !own.includes(one));
  if (sender && isSentBy(own, strangers, input)) return singleValue(sender.name, spots, WHEN_SENDER);

  // A firm that bears a resident's name may still be the issuer, if it is not the one addressed.
  const excluded = own.filter((one) => isOwnMention(input.sheet, one, residents) || own.some(isAddressee));
  const isBilledByOwnFirm = (one: NameMention): boolean =>
    one.headsWindow && !isOwnMention(input.sheet, one, residents);
  const others = parties.map(({ key, mentions }) => ({
    key,
    mentions: mentions.filter((one) => !excluded.includes(one) || isBilledByOwnFirm(one)),
  }));
  const issuer = findShop(findIssuer(input, others), input);
  const isDoubtful =
    isSure(issuer) && input.type !== 'contract' && own.some((one) => one.isSignature && isOwnName(one.name, residents));
  return isDoubtful ? { ...issuer, confidence: WHEN_SELF_SIGNED, uncertainty: 'weak' } : issuer;
}
