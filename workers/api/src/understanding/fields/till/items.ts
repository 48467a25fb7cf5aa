import { amountRole, type AmountRole } from '../cues/amounts.ts';
import { type Sheet, type Spot, spotIn } from '../sheet/sheet.ts';

export interface TillItem {
  cents: number;
  hasTaxCode: boolean;
  spot: Spot;
}

/** A price at the end of a row. The code of its rate follows, which OCR glues on or misreads: "2,292", "1,50 &". */
const PRICE = /(?<![\d.,])(-?)(\d{1,4})[.,](\d\d)(-?) ?([ABab12&8%]?)[ *|]{0,4}$/;
/** The row gives the price of one piece or kilo. */
const UNIT_PRICE = /[x×*à] {1,2}[\d.,]{4,7}[ |]{0,4}$/;
const AFTER_ITEMS: (AmountRole | undefined)[] = ['grand', 'total', 'due', 'subtotal', 'cash', 'card', 'change'];

/** The priced rows above the first sum or payment; none if the list has no such end. */
export function readItems({ rows }: Sheet): TillItem[] {
  const items: TillItem[] = [];
  for (const { cells, key } of rows) {
    const text = cells.map((cell) => cell.text).join(' ');
    const [, minus, euros, cents, trailingMinus, code] = PRICE.exec(text) ?? [];
    const last = cells.at(-1);
    if (!last || !euros || UNIT_PRICE.test(text)) continue;
    if (!code && AFTER_ITEMS.includes(amountRole(key))) return items;
    const sign = minus || trailingMinus ? -1 : 1;
    items.push({ cents: sign * Number(euros + cents), hasTaxCode: !!code, spot: spotIn(last) });
  }
  return [];
}
