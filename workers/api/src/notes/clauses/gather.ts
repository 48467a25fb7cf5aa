import { ALTERNATIVE } from '../words/cues.ts';
import { hasKnownAction } from './action.ts';
import { awaitsMore, continues, isEmpty, isHeading, isRemark, modifies } from './belonging.ts';
import { has, is, type Piece } from './piece.ts';
import type { Clause, Link } from './split.ts';

/** The clauses that are about one thing. */
export interface Thought {
  link: Link;
  pieces: Piece[];
  /** The pieces that decide what it is: all but remarks. */
  core: Piece[];
  /** What stands over its list. */
  heading: Piece[];
  isListed: boolean;
}

const LONGEST_LIST = 30;

/** Of a remark, only a deadline, a length or urgency bears on the item. */
const bearing = (remark: Piece[]): Piece[] =>
  remark.filter((piece) => is(piece, 'duration', 'urgent', 'relaxed') || piece.mention?.lead === 'by');

/** People leave out the comma in "Vermieter anrufen weil die Heizung nicht geht". */
function coreOf(pieces: Piece[]): Piece[] {
  const remarkAt = pieces.findIndex((piece) => is(piece, 'dependent') && !ALTERNATIVE.test(piece.key));
  const main = pieces.slice(0, Math.max(remarkAt, 0));
  return hasKnownAction(main) ? [...main, ...bearing(pieces.slice(remarkAt))] : [...pieces];
}

/** What a clause adds to the core of the thought before it, or undefined if it begins a new one. */
function addition({ core }: Thought, clause: Clause, next: Clause | undefined): Piece[] | undefined {
  if (isEmpty(clause.pieces)) return modifies(core, clause, next) ? clause.pieces : undefined;
  if (isRemark(core, clause)) return bearing(clause.pieces);
  return continues(core, clause) ? coreOf(clause.pieces) : undefined;
}

export function gather(clauses: Clause[]): Thought[] {
  const thoughts: Thought[] = [];
  let heading: Piece[] = [];
  let last: Thought | undefined;
  clauses.forEach((clause, index) => {
    const { link, joint, pieces } = clause;
    const next = clauses[index + 1];
    const isAwaited = last && awaitsMore(last.core, clauses.slice(index, index + LONGEST_LIST));
    if (!isAwaited && isHeading(clause, next)) {
      [heading, last] = [pieces, undefined];
      return;
    }
    if (link === 'paragraph' && last) heading = [];
    const added = last && (isAwaited ? coreOf(pieces) : addition(last, clause, next));
    if (last && added) {
      last.pieces.push(...joint, ...pieces);
      last.core.push(...joint, ...added);
    } else {
      last = { link, pieces: [...pieces], core: coreOf(pieces), heading, isListed: has(joint, 'bullet') };
      thoughts.push(last);
    }
  });
  return thoughts;
}
