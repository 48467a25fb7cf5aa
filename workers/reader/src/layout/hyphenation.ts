/** After these, a hyphen at the end of a line stands for a left-out part: "Lohn-" / "und Einkommensteuer". */
const CONJUNCTIONS = new Set(['und', 'oder', 'bzw.', 'sowie', 'bis', 'als', 'u.', 'and', 'or', 'to']);

/** The first part without its hyphen, where the two are one word that a line break divided. */
export function unhyphenated(end: string, start: string): string | undefined {
  const divided = /\p{L}\p{Ll}-$/u.test(end) && /^\p{Ll}{2}/u.test(start) && !CONJUNCTIONS.has(start);
  // In a web or mail address, the hyphen is part of the name.
  const address = /[@/]|\.\p{L}/u.test(end + start);
  return divided && !address ? end.slice(0, -1) : undefined;
}
