/** `signature` holds one character for each byte. */
export const startsWith = (bytes: Uint8Array, signature: string, offset = 0): boolean =>
  Array.from(signature).every((character, index) => bytes[offset + index] === character.charCodeAt(0));

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
