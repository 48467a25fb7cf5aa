export type RtfToken =
  | { kind: 'open' | 'close' }
  | { kind: 'word'; word: string; value: number | undefined }
  /** In the charset of the current font. */
  | { kind: 'bytes'; bytes: Uint8Array };

const [BACKSLASH, OPEN, CLOSE, CR, LF] = Array.from('\\{}\r\n', (character) => character.charCodeAt(0));
const CONTROL = /^\\(?:([a-zA-Z]{1,32})(-?\d{1,10})? ?|'([\da-fA-F]{2})|([^]))/;
const MAX_CONTROL_BYTES = 45;

const endsText = (byte: number | undefined): boolean =>
  byte === undefined || byte === BACKSLASH || byte === OPEN || byte === CLOSE || byte === CR || byte === LF;

function controlAt(bytes: Uint8Array, at: number): { token: RtfToken; length: number } {
  let source = '\\';
  // A symbol may be any byte; after it, a control ends where the next one begins.
  for (let next = at + 1; next < bytes.length && source.length < MAX_CONTROL_BYTES; next++) {
    if (next > at + 1 && endsText(bytes[next])) break;
    source += String.fromCharCode(bytes[next] ?? 0);
  }
  const [whole = '\\', word, digits, hex, symbol = ''] = CONTROL.exec(source) ?? [];
  if (hex) return { token: { kind: 'bytes', bytes: Uint8Array.of(Number.parseInt(hex, 16)) }, length: whole.length };
  const value = digits ? Number(digits) : undefined;
  const rawBytes = word === 'bin' ? Math.max(0, value ?? 0) : 0;
  return { token: { kind: 'word', word: word ?? symbol, value }, length: whole.length + rawBytes };
}

export function* rtfTokens(bytes: Uint8Array): Generator<RtfToken> {
  for (let at = 0; at < bytes.length;) {
    const start = at++;
    const byte = bytes[start];
    if (byte === BACKSLASH) {
      const { token, length } = controlAt(bytes, start);
      at = start + length;
      yield token;
    } else if (byte === OPEN || byte === CLOSE) {
      yield { kind: byte === OPEN ? 'open' : 'close' };
    } else if (!endsText(byte)) {
      while (!endsText(bytes[at])) at++;
      yield { kind: 'bytes', bytes: bytes.subarray(start, at) };
    }
  }
}
