// The shop on a German till receipt: a chain, or else the name in large type above the address.
import { wordsIn } from '#schema/documents/evidence.ts';
import { findAmounts, findDates, LEGAL_FORM, withoutLegalForm } from '../../../language/index.ts';
import { keyOf } from '../cues/key.ts';
import { CONTACT, NO_NAME } from '../cues/names.ts';
import { SLOGAN, TRADE_WORD } from '../cues/till.ts';
import { typeNamed } from '../cues/types.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, isSure, NO_VALUE, singleValue, type ValueOption } from '../finding.ts';
import { isSameParty } from '../parties/name-key.ts';
import { isAddress } from '../parties/names.ts';
import { type Sheet, type SheetCell, spotIn } from '../sheet/sheet.ts';
import { chainInHead, chainInImprint, type FoundChain } from './find-chain.ts';
import { isGermanTill } from './is-german-till.ts';

const HEAD_ROWS = 6;
/** Against the receipt's usual type. */
const LOGO_SIZE = 1.35;
const CONFIDENCE = { known: 0.97, logo: 0.92, unsure: 0.75 };
/** From this confidence of OCR in each of its words, a logo is taken as read. */
const CLEAR = 0.8;

/** "Bau- und Gartenmarkt", "Hausgeräte GmbH". */
const isTradeOnly = (name: string): boolean =>
  keyOf(withoutLegalForm(name))
    .split(' ')
    .every((word) => word.length < 2 || TRADE_WORD.test(word));

const isSlogan = (name: string): boolean =>
  !LEGAL_FORM.test(name) && (SLOGAN.test(keyOf(name)) || /\p{Ll}{3}[.!]$/u.test(name));

const isNoShop = (name: string): boolean => isTradeOnly(name) || isSlogan(name);

const textOf = ({ text }: SheetCell): string => text.replace(/^[^\p{L}\d]{1,20}|[^\p{L}\d.!)]{1,20}$/gu, '');

/** The lines above the address, the day or the first price. */
function headOf({ rows }: Sheet): SheetCell[] {
  const endsHead = ({ text, key, size }: SheetCell): boolean =>
    (size < LOGO_SIZE && (isAddress(text) || CONTACT.test(key))) ||
    findDates(text).length + findAmounts(text).length > 0;
  const top = rows.slice(0, HEAD_ROWS);
  const end = top.findIndex(({ cells }) => cells.some(endsHead));
  return top.slice(0, end < 0 ? undefined : end).flatMap(({ cells }) => cells);
}

const mayNameShop = (cell: SheetCell): boolean =>
  /\p{L}{3}/u.test(cell.text) && !NO_NAME.test(cell.key) && !typeNamed(cell.key) && !isNoShop(textOf(cell));

const isLogo = (cell: SheetCell): boolean => cell.size >= LOGO_SIZE && mayNameShop(cell);

/** A shop's own logo above a chain's name makes that its landlord or supplier. */
function findChain(sheet: Sheet, head: SheetCell[], logo: SheetCell | undefined): FieldFinding | undefined {
  const inHead = head
    .filter((cell) => !logo || cell.index <= logo.index + 1)
    .flatMap((cell) => chainInHead(cell) ?? []);
  const below = sheet.cells.slice(head.length).flatMap((cell) => chainInImprint(cell) ?? []);
  const [first] = inHead.length > 0 || logo ? inHead : below.filter(({ isExact }) => isExact);
  if (!first) return undefined;
  const same = [...inHead, ...below].filter(({ value }) => isSameParty(value, first.value));
  const fullest = same.reduce((one: FoundChain, other) => (other.value.length > one.value.length ? other : one), first);
  const isRepeated = sheet.key.includes(keyOf(first.value));
  const isKnown = inHead.length > 0 && (first.isExact || isRepeated);
  // One letter from a chain's name, a clearly read one is another's.
  if (!isKnown && logo && isClear(logo)) return undefined;
  const chain = singleValue(
    fullest.value,
    same.flatMap(({ spots }) => spots),
    CONFIDENCE[isKnown ? 'known' : 'unsure'],
  );
  return isKnown || !logo ? chain : { ...chain, options: [...chain.options, shopOf(logo, head)] };
}

const isClear = (cell: SheetCell): boolean =>
  wordsIn(cell.row.page, cell.start, cell.end).every(({ confidence }) => confidence >= CLEAR);

/** The logo's name, with the trade and legal form that the next line may add. */
function shopOf(logo: SheetCell, head: SheetCell[]): ValueOption {
  const next = head[head.indexOf(logo) + 1];
  const rest = next && LEGAL_FORM.test(next.text) && isTradeOnly(textOf(next)) ? [next] : [];
  const end = (rest[0] ?? logo).end;
  return { value: [logo, ...rest].map(textOf).join(' '), score: 0, spots: [{ ...spotIn(logo), end }] };
}

/** `issuer` is what the rules for letters found. It stands if it is a firm with a name of its own. */
export function findShop(issuer: FieldFinding, input: FinderInput): FieldFinding {
  if (!isGermanTill(input)) return issuer;
  const head = headOf(input.sheet);
  const logo = head.filter(isLogo).toSorted((a, b) => b.size - a.size)[0];
  const chain = findChain(input.sheet, head, logo);
  if (chain) return chain;

  const named = issuer.options.filter(({ value }) => !isNoShop(value));
  const [best] = issuer.options;
  const stands = best !== undefined && best === named[0];
  if (stands && (!logo || (isSure(issuer) && LEGAL_FORM.test(best.value)))) return issuer;
  const line = logo ?? head.find(mayNameShop);
  if (!line) return { ...NO_VALUE, options: named, uncertainty: 'missing' };

  const shop = shopOf(line, head);
  const finding = singleValue(shop.value, shop.spots, CONFIDENCE[logo && isClear(logo) ? 'logo' : 'unsure']);
  return { ...finding, options: [shop, ...named.filter(({ value }) => value !== shop.value).slice(0, 2)] };
}
