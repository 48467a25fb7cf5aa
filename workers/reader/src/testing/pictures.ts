import { decodeJpeg } from '../formats/image/jpeg/decode.ts';
import { parseJpeg } from '../formats/image/jpeg/header.ts';

export const bytesOf = async (body) => new Uint8Array(await body.arrayBuffer());

export const pictureIn = (jpeg) => decodeJpeg(parseJpeg(jpeg));

export async function shown(reader, file, { number = 1, view = undefined } = {}) {
  return pictureIn(await bytesOf(await reader.send('render', file, { page: number, size: 'page', view })));
}

const levelAt = ({ data, width, height }, x, y) => data[Math.floor(y * height) * width + Math.floor(x * width)];

/** The colour in the middle of each quarter. */
export const quartersOf = ({ luma, chroma = [] }) =>
  [
    [0.25, 0.25],
    [0.75, 0.25],
    [0.25, 0.75],
    [0.75, 0.75],
  ].map(([x, y]) => {
    const [blue, red] = chroma.map((plane) => levelAt(plane, x, y));
    return red > 200 ? 'red' : blue > 200 ? 'blue' : levelAt(luma, x, y) > 200 ? 'white' : 'black';
  });

/** The share of the dark pixels that lies within the boxes of words, and the share of the page that those take. */
export function fitOf({ luma: { data, width, height } }, words, darkerThan = 70) {
  const boxed = new Uint8Array(data.length);
  for (const {
    box: [x0, y0, x1, y1],
  } of words) {
    for (let y = Math.floor(y0 * height); y < y1 * height; y++)
      boxed.fill(1, y * width + x0 * width - 1, y * width + x1 * width + 2);
  }
  const isInk = (level, at) =>
    level < darkerThan && Math.abs((at % width) / width - 0.5) < 0.46 && Math.abs(at / data.length - 0.5) < 0.46;
  const count = (counts) => data.reduce((sum, level, at) => sum + Number(counts(level, at)), 0);
  return {
    ink: count((level, at) => isInk(level, at) && boxed[at]) / count(isInk),
    page: count((_, at) => boxed[at]) / data.length,
  };
}
