import type { Rect } from '../layout/rect.ts';
import type { Point } from '../picture/quad.ts';

/** A part of a picture that may hold a code, in pixels. It may reach beyond the picture. */
export interface CodeArea extends Rect {
  kind: 'square' | 'bars';
  /** About how wide the code's narrowest element is. */
  module: number;
  /** Points that lie on the code. */
  marks: Point[];
}
