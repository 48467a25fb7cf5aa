import { isStopWord } from '../../language/index.ts';
import { isPaperworkWord } from '../lexicon/thesaurus.ts';

const SHORTEST_COMPOUND = 7;
const SHORTEST_PART = 3;
const SUFFIX =
  /^(?:ung|heit|keit|schaft|lich|isch|ier|tion|ment|ness|ling|ischen|ion|ter|ten|nen|ren|gen|ern|end|erin|tier|sier)/;
const PREFIX = /^(?:uber|unter|wider|ver|ent|vor|aus|auf|ein|mit|nach|inter|trans)$/;

export type Cut = readonly [modifier: string, head: string];

/** The ways to cut a word in two, with and without a linking "s". */
export function cutsOf(key: string): Cut[] {
  const cuts: Cut[] = [];
  for (let at = SHORTEST_PART; key.length >= SHORTEST_COMPOUND && at <= key.length - SHORTEST_PART; at++) {
    const [modifier, head] = [key.slice(0, at), key.slice(at)];
    const isPart = (part: string) => !isStopWord(part) && (part.length > 3 || isPaperworkWord(part));
    if (
      PREFIX.test(modifier) ||
      /^.?.?ier(?:en|t|te|ten|ung)$/.test(head) ||
      (head.length < 9 && SUFFIX.test(head) && !isPaperworkWord(head))
    )
      continue;
    if (isPart(modifier) && isPart(head))
      cuts.push([modifier.replace(/(?<=ung|heit|keit|schaft|ion|tat)s$/, ''), head]);
  }
  return cuts;
}

/** The parts of a compound, as far as the word lists or the archive know them; otherwise the word alone. */
export function partsOf(key: string, isInArchive: (part: string) => boolean): string[] {
  const certainty = (part: string) => (isPaperworkWord(part) ? 1.1 : Number(isInArchive(part)));
  const rate = ([modifier, head]: Cut) => {
    const [first, second] = [certainty(modifier), certainty(head)];
    if (first && second) return 100 + 10 * (first + second) + Math.min(modifier.length, head.length) + head.length / 50;
    const [known, unknown] = first ? [modifier, head] : [head, modifier];
    const isTelling = known.length >= (isPaperworkWord(known) ? 4 : 6) && unknown.length >= 4;
    return (first || second) && isTelling ? known.length + 20 * (first + second) : 0;
  };
  const [best] = cutsOf(key)
    .map((cut) => ({ cut, rating: rate(cut) }))
    .sort((a, b) => b.rating - a.rating);
  if (!best?.rating) return [key];
  return best.cut.flatMap((part) => (certainty(part) ? [part] : partsOf(part, isInArchive)));
}
