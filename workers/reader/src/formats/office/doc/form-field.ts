import { ByteReader, utf16Of } from '../../bytes.ts';

const [CHECK_BOX, DROP_DOWN, AS_DEFAULT] = [1, 2, 25];
/** A header of 68 bytes, and the version. */
const BEFORE_FIELD = 72;

/** What a check box or a list shows, which is not in the text but in the data stream. */
export function formValue(data: Uint8Array, offset: number): string {
  const reader = new ByteReader(data, offset + BEFORE_FIELD);
  const text = (): string => utf16Of(reader.take(2 * reader.u16()));
  const skipText = (): unknown => [text(), reader.u16()];
  const [bits] = [reader.u16(), reader.u32(), skipText()];
  const [kind, entered, byDefault] = [bits & 3, (bits >> 2) & 31, reader.u16()];
  const value = entered === AS_DEFAULT ? byDefault : entered;
  if (kind === CHECK_BOX) return value ? '☒' : '☐';
  if (kind !== DROP_DOWN) return '';
  Array.from({ length: 5 }, skipText);
  const [, count] = [reader.u16(), reader.u16(), reader.u16()];
  return Array.from({ length: Math.min(count, AS_DEFAULT) }, text)[value] ?? '';
}
