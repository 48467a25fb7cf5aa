/** Gives the loss at a point, and adds its slope to `slope`. */
export type Loss = (point: Float64Array, slope: Float64Array) => number;

const STEPS = 80;
const REMEMBERED = 12;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

const moved = (from: Float64Array, by: Float64Array, factor: number): Float64Array =>
  from.map((value, at) => value + factor * (by[at] ?? 0));

/** The point with the least loss, by L-BFGS. Each weight costs `decay` times half its square. */
export function minimize(loss: Loss, size: number, decay: number): Float64Array {
  const measure = (point: Float64Array) => {
    const slope = point.map((value) => decay * value);
    return { point, slope, value: loss(point, slope) + (decay * dot(point, point)) / 2 };
  };
  let now = measure(new Float64Array(size));
  const history: { step: Float64Array; turn: Float64Array }[] = [];
  for (let round = 0; round < STEPS; round++) {
    let direction: Float64Array = now.slope;
    const shares = history.toReversed().map(({ step, turn }) => {
      const share = dot(step, direction) / dot(step, turn);
      direction = moved(direction, turn, -share);
      return share;
    });
    const last = history.at(-1);
    const scale = last
      ? dot(last.step, last.turn) / dot(last.turn, last.turn)
      : 1 / Math.sqrt(dot(direction, direction));
    direction = direction.map((value) => value * scale);
    for (const { step, turn } of history)
      direction = moved(direction, step, (shares.pop() ?? 0) - dot(turn, direction) / dot(step, turn));

    let next = measure(moved(now.point, direction, -1));
    for (let length = 0.5; !(next.value < now.value) && length > 1e-4; length /= 2)
      next = measure(moved(now.point, direction, -length));
    if (!(next.value < now.value * (1 - 1e-5))) break;
    const [step, turn] = [moved(next.point, now.point, -1), moved(next.slope, now.slope, -1)];
    if (dot(step, turn) > 0) history.push({ step, turn });
    if (history.length > REMEMBERED) history.shift();
    now = next;
  }
  return now.point;
}
