import type { Plane } from '../../picture/plane.ts';

export type Model = 'deu';

/** A word on a line, from `x0` to `x1`. */
export interface SeenWord {
  text: string;
  confidence: number;
  x0: number;
  x1: number;
}

export interface Engine {
  /** Reads an image of one line of dark text. */
  readLine(image: Plane, model: Model): SeenWord[];
}
