import { compoundFileWith, openCompoundFile } from '../../archive/compound-file.ts';
import { withinBounds } from '../../errors.ts';
import type { FlowFormat } from '../../format.ts';
import { joinLines } from '../../text/clean.ts';
import { type TextWithParts, withParts } from '../../with-parts.ts';
import { objectsAmong } from '../embedded-objects.ts';
import { picturesIn } from '../office-art.ts';
import { DocText } from './doc-text.ts';
import { rangesIn, type Story, WordFile } from './word-file.ts';

/** Six separators of notes come first. Then each section has three headers and three footers, in this order. The last entry is void. */
const [SEPARATORS, IS_HEADER] = [6, [true, true, false, false, true, false]];
const MOST_MARGINS = 600;

function* linesOf(file: WordFile): Generator<string> {
  const text = new DocText(file);
  const story = (name: Story): Generator<string> => text.lines(...file.rangeOf(name));
  const [start, end] = file.rangeOf('margins');
  const margins = rangesIn(file.table('margins'), 0).slice(SEPARATORS, -1).slice(0, MOST_MARGINS);
  function* distinct(isHeader: boolean): Generator<string> {
    const seen = new Set<string>();
    for (const [index, { from, to }] of margins.entries()) {
      if (from > to && start + from < end) throw new RangeError('The headers are out of order.');
      if (IS_HEADER[index % IS_HEADER.length] !== isHeader) continue;
      const margin = joinLines(text.lines(start + from, Math.min(end, start + to)));
      if (!seen.has(margin)) yield `${margin}\n`;
      seen.add(margin);
    }
  }
  yield* distinct(true);
  // In a letter, text boxes hold the sender and the address.
  for (const name of ['marginBoxes', 'boxes', 'body', 'footnotes', 'endnotes'] as const) yield* story(name);
  yield* distinct(false);
}

function readDoc(bytes: Uint8Array): TextWithParts {
  const entries = openCompoundFile(bytes).entries();
  const file = new WordFile(entries);
  const { pictures, drawings } = picturesIn(file.data, file.main);
  const { files, objects } = objectsAmong(entries.find(({ name }) => name === 'ObjectPool')?.entries() ?? []);
  const comments = rangesIn(file.table('comments'), 30).length;
  const unread = { comments, objects, pictures: Math.max(0, drawings - files.length - objects) };
  return { text: joinLines(linesOf(file)), pictures, files, unread };
}

export const DOC: FlowFormat = {
  name: 'doc',
  mimeType: 'application/msword',
  matches: compoundFileWith(/^WordDocument$/i),
  ...withParts((bytes) => withinBounds('Word', () => readDoc(bytes))),
};
