import { findWords, wordSet } from '../../../language/index.ts';
import type { RatedLine } from './rate-lines.ts';
import { showLine } from './show-line.ts';

/** An answer has at most 600 characters; the rest is for the titles of its documents and for markers. */
const ROOM = 500;
const ROOM_FOR_A_TITLE = 90;
const MOST_LINES = 3;
export const C = { near: 0.05, far: 0.015, adds: 0.15 };

const REFERS_BACK = wordSet(`
  er es dies diese dieser dieses dabei dafür daher damit danach dann dazu davon deshalb stattdessen andernfalls sonst
  he she it they this these those his her their however instead otherwise`);

const isSameDocument = (one: RatedLine, other: RatedLine) => one.passage.document.id === other.passage.document.id;

/** Whether a line is as good as the best one, or gives what the best one lacks. */
function isWorthAdding(line: RatedLine, best: RatedLine): boolean {
  const behind = best.score - line.score;
  if (line.isHeading || (best.hasFact && !line.hasFact && behind > C.far)) return false;
  if (!isSameDocument(line, best)) return behind <= C.far;
  const isNeighbour = line.previous === best.sentence || line.next === best.sentence;
  const completes =
    (line.hasFact && !best.hasFact) ||
    (isNeighbour && line.met.some((met, need) => met > 0.7 && (best.met[need] ?? 0) < 0.6));
  return behind <= (completes ? C.adds : C.near);
}

/** The lines to quote, in reading order, those of the best document first. */
export function chooseLines(lines: readonly RatedLine[]): RatedLine[] {
  const [best] = lines;
  if (!best) return [];
  const refersBack = REFERS_BACK.has(findWords(best.sentence.text.slice(0, 30))[0]?.key ?? '');
  const antecedent = lines.filter((line) => refersBack && line.sentence === best.previous && !line.isHeading);
  const chosen: RatedLine[] = [];
  let room = ROOM;
  for (const line of [best, ...antecedent, ...lines.filter((other) => isWorthAdding(other, best))]) {
    const { text } = showLine(line);
    const isNewDocument = chosen.length > 0 && !chosen.some((other) => isSameDocument(other, line));
    const length = text.length + 5 + (isNewDocument ? ROOM_FOR_A_TITLE : 0);
    if (chosen.length === MOST_LINES || length > room || chosen.some((other) => showLine(other).text === text))
      continue;
    chosen.push(line);
    room -= length;
  }
  const rankOf = (line: RatedLine) => chosen.findIndex((other) => isSameDocument(other, line));
  return chosen.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || a.passage.id - b.passage.id || a.sentence.start - b.sentence.start,
  );
}
