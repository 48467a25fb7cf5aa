import { encode } from 'uqr';

/** Draws a QR code as rectangles, `top` points below the upper edge of a page of A4. */
export function codeAt(left: number, top: number, content: string | number[], module = 1.6): string {
  const { data } = encode(content, { ecc: 'M', border: 0 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x} ${-y - 1} 1 1 re` : [])));
  return `q ${module} 0 0 ${module} ${left} ${842 - top} cm ${squares.join(' ')} f Q\n`;
}

/** "PATCHT" in Code 39 between its stars, as the widths of bars and spaces. */
const SEPARATOR = '131131311 113131131 311113113 111131331 313113111 311113311 111131331 131131311';

/** Draws the barcode of a separator sheet, each bar by itself. */
export function separatorAt(left: number, top: number): string {
  let x = left;
  return [...SEPARATOR.replaceAll(' ', '1')]
    .map((width, index) => {
      x += 2 * Number(width);
      return index % 2 ? '' : `${x - 2 * Number(width)} ${782 - top} ${2 * Number(width)} 60 re f\n`;
    })
    .join('');
}
