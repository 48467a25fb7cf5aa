import { wordsIn } from '#schema/evidence.ts';
import { isScanned, type Spot } from './sheet.ts';

/** OCR is sometimes wrong about a word that it is sure of. */
const BEST_SCAN = 0.97;

/** How likely it is that a spot's characters were read rightly. */
export function legibilityOf({ cell, start, end }: Spot): number {
  if (!isScanned(cell)) return 1;
  const confidences = wordsIn(cell.row.page, start, end).map((word) => word.confidence);
  return Math.min(BEST_SCAN, 0.05 + Math.min(...confidences));
}

/** The same reading in several places is wrong only if all of them are. */
export function jointLegibility(spots: readonly Spot[]): number {
  return 1 - spots.reduce((doubt, spot) => doubt * (1 - legibilityOf(spot)), 1);
}
