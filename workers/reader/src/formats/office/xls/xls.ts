import { compoundFileWith, isCompoundFile, openCompoundFile } from '../../archive/compound-file.ts';
import { hasAscii, joinBytes } from '../../bytes.ts';
import { cutOff, withinBounds } from '../../errors.ts';
import type { FlowFormat } from '../../format.ts';
import { joinLines } from '../../text/clean.ts';
import { type TextWithParts, withParts } from '../../with-parts.ts';
import { objectsAmong } from '../embedded-objects.ts';
import { picturesIn } from '../office-art.ts';
import { Globals } from './globals.ts';
import { recordsOf } from './records.ts';
import { Sheet } from './sheet.ts';

const [BEGIN, END] = [0x809, 0x0a];
const [WORKSHEET, CHART] = [0x10, 0x20];

/** Exporting programs and embedded objects leave out the compound file around it. */
const isBareWorkbook = (bytes: Uint8Array): boolean =>
  hasAscii(bytes, '\x09\x08') &&
  (hasAscii(bytes, '\0\0\x06', 3) || hasAscii(bytes, '\0\0\x05', 3) || hasAscii(bytes, '\0\0\0\x10', 3));

/** The workbook's own part comes first, then each sheet's. A chart is a part too, which may lie inside a sheet. */
function* linesOf(
  stream: Uint8Array,
  globals: Globals,
  unread: { charts: number; comments: number },
): Generator<string> {
  const open: { offset: number; sheet?: Sheet }[] = [];
  const asides = new Set<string>();
  let sheets = 0;
  for (const record of recordsOf(stream)) {
    const part = open.at(-1);
    if (record.type === BEGIN) {
      const kind = record.u32() >>> 16;
      if (!part && record.offset > 0) sheets++;
      if (kind === CHART) unread.charts++;
      open.push({ offset: record.offset, sheet: kind === WORKSHEET ? new Sheet(globals) : undefined });
    } else if (record.type === END && part) {
      open.pop();
      let heading = globals.sheetNames.size > 1 ? `\n${globals.sheetNames.get(part.offset) ?? ''}\n` : '';
      for (const row of part.sheet?.rows() ?? []) {
        yield heading + row;
        heading = '';
      }
      for (const aside of part.sheet?.asides ?? []) asides.add(aside);
      unread.comments += part.sheet?.comments ?? 0;
      // What follows the last sheet is padding.
      if (open.length === 0 && sheets >= globals.sheetNames.size) return yield* ['', ...asides];
    } else if (part?.sheet) part.sheet.add(record);
    else if (part?.offset === 0) globals.add(record);
  }
  throw cutOff('Excel');
}

function readXls(bytes: Uint8Array): TextWithParts {
  const entries = isCompoundFile(bytes) ? openCompoundFile(bytes).entries() : [];
  const named = (name: RegExp) => entries.find((entry) => name.test(entry.name));
  const stream = (named(/^Workbook$/i) ?? named(/^Book$/i))?.bytes() ?? bytes;
  const [globals, unread] = [new Globals(stream[5] !== 6), { charts: 0, comments: 0 }];
  const text = withinBounds('Excel', () => joinLines(linesOf(stream, globals, unread)));
  const { pictures, drawings } = picturesIn(joinBytes(globals.drawings));
  const { files, objects } = objectsAmong(entries.filter(({ name }) => name.startsWith('MBD')));
  return {
    text,
    pictures,
    files,
    unread: { ...unread, objects, pictures: Math.max(0, drawings - files.length - objects) },
  };
}

const hasWorkbook = compoundFileWith(/^(Workbook|Book)$/i);

export const XLS: FlowFormat = {
  name: 'xls',
  mimeType: 'application/vnd.ms-excel',
  matches: (bytes) => hasWorkbook(bytes) || isBareWorkbook(bytes),
  ...withParts(readXls),
};
