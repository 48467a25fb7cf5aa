/** Capitals, digits and signs of 5 by 7 dots. Each row is a digit in base 32. */
const GLYPHS: Record<string, string> = Object.fromEntries(
  `Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgnhhf Hhhhvhhh Ie44444e J72222ic Khikokih Lggggggv
  Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllla Xhha4ahh
  Yhha4444 Zv1248gv Äh4ahvhh Öhehhhhe Üh0hhhhe 0ehhhhhe 14c4444e 2eh1248v 3v2421he 426aiv22 5vgu11he 668guhhe
  7v124888 8ehhehhe 9ehhf12c .00000cc ,0000c48 :0cc0cc0`
    .split(/\s+/)
    .map((glyph) => [glyph.charAt(0), glyph.slice(1)]),
);

/** The dots of lines of text, in steps of the needles. */
export const dotsOf = (lines: string[]): [x: number, y: number][] =>
  lines.flatMap((line, row) =>
    [...line].flatMap((letter, column) =>
      [...(GLYPHS[letter] ?? '')].flatMap((bits, y) =>
        [0, 1, 2, 3, 4]
          .filter((x) => Number.parseInt(bits, 32) & (16 >> x))
          .map((x): [number, number] => [7 * column + x, 13 * row + y]),
      ),
    ),
  );
