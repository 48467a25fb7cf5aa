// Shares out what people entered on a document that becomes several: in a split, and when a join is undone.
import { FIELD_NAMES, type FieldName } from '#schema/documents/vocabulary.ts';
import type { Entered } from '../stored-values.ts';
import type { DocumentRow } from '../tables.ts';
import { type PortionsOfPiece, shareOfFiling } from './filings.ts';
import {
  type AssemblyInput,
  movedField,
  movedPortion,
  type PageMap,
  pageMap,
  pagesIn,
  type UserEntries,
} from './inputs-and-outputs.ts';
import {
  blankPortion,
  holdsPage,
  innerPortions,
  leadPageOf,
  pageOfField,
  paidAtOf,
  type Portion,
  portionAt,
} from './portions.ts';
import type { FilePage } from './ranges.ts';

type PieceEntries = UserEntries & { pages: FilePage[] };

/** The fields that hold for all of a document's pages. */
const OF_ALL_PAGES: FieldName[] = ['received_on', 'purpose', 'keep_until'];

/** The portions with what has been paid, or opened again, since they were joined. */
function portionsNow({ document, pages, paidAt }: AssemblyInput): Portion[] {
  const lead = leadPageOf(document);
  const portions = innerPortions(document.portions, pages.length);
  const own = portionAt(portions, lead);
  if (!own) return [...portions, { ...blankPortion(pages.length), lead_page: lead, paid_at: paidAt }];
  const counted = paidAtOf(portions, lead);
  if (Boolean(counted) === Boolean(paidAt)) return portions;
  return portions.map((one) =>
    one === own || (counted && one.paid_at === counted) ? { ...one, paid_at: paidAt } : one,
  );
}

/** The portion that a piece stands for. A piece with the portions of two bills stands for neither. */
function mainPortion(held: Portion[]): Portion | undefined {
  const spansAll = ({ first_page: first, last_page: last }: Portion): boolean =>
    held.every((other) => first <= other.first_page && other.last_page <= last);
  const [bill, ...otherBills] = held.filter(({ sum }) => sum !== undefined);
  return held.find(spansAll) ?? (otherBills.length > 0 ? undefined : (bill ?? held[0]));
}

function portionsOfPiece(portions: Portion[], pageOf: PageMap): PortionsOfPiece {
  const held = portions.filter(({ lead_page: lead }) => pageOf(lead) !== undefined);
  return {
    isFirst: pageOf(1) !== undefined,
    held,
    touched: portions.filter((portion) => pagesIn(portion, pageOf).length > 0),
    revived: mainPortion(held),
  };
}

function getsEntry(whole: DocumentRow, field: FieldName, pageOf: PageMap, { held, touched }: PortionsOfPiece): boolean {
  // An own type goes with the type that it behaves like.
  const name = field === 'own_type' && 'type' in whole.entered ? 'type' : field;
  const gaveIt = ({ given }: Portion): boolean => given.includes(name);
  const isInherited = whole.portions.some(gaveIt);
  if (OF_ALL_PAGES.includes(name)) return !isInherited || touched.some(gaveIt);
  if (name === 'payment') return isInherited ? held.some(gaveIt) : pageOf(leadPageOf(whole)) !== undefined;
  // A value that stands outside the portions that gave one has been corrected since, and is not theirs.
  const home = pageOfField(whole, name) ?? leadPageOf(whole);
  const isTheirs = whole.portions.some((one) => gaveIt(one) && holdsPage(one, home));
  return pageOf(home) !== undefined || (isTheirs && held.some(gaveIt));
}

function entriesOf(whole: AssemblyInput, portions: Portion[], pages: FilePage[], takenNumbers: number[]): PieceEntries {
  const { document } = whole;
  const pageOf = pageMap(whole.pages, pages);
  const piece = portionsOfPiece(portions, pageOf);
  const { isFirst, held, revived } = piece;

  const entered: Entered = { ...revived?.withheld };
  if (entered.payment?.value === 'paid' && !revived?.paid_at) delete entered.payment;
  for (const name of FIELD_NAMES.filter((one) => one in document.entered && getsEntry(document, one, pageOf, piece)))
    entered[name] = movedField(document.entered[name], pageOf);

  const gaveTitle = ({ title }: Portion): boolean => title === document.title;
  const getsTitle = document.isTitleEntered && (portions.some(gaveTitle) ? held.some(gaveTitle) : isFirst);
  const rest = held.filter((one) => one !== revived).flatMap((one) => movedPortion(one, pageOf));
  // It tells the piece's first reading whether it is paid.
  const itself = {
    ...blankPortion(pages.length),
    lead_page: (revived && pageOf(revived.lead_page)) ?? 1,
    sum: revived?.sum,
    paid_at: revived?.paid_at,
  };
  return {
    pages,
    title: getsTitle ? document.title : revived?.title,
    entered,
    filing: shareOfFiling(document, portions, piece, takenNumbers),
    portions: revived || rest.length === 0 ? [itself, ...rest] : rest,
  };
}

/**
 * The entries of each piece. `takenNumbers` are filing numbers of its portions that other documents have got meanwhile.
 */
export function splitEntries(whole: AssemblyInput, pieces: FilePage[][], takenNumbers: number[]): PieceEntries[] {
  const portions = portionsNow(whole);
  return pieces.map((pages) => entriesOf(whole, portions, pages, takenNumbers));
}
