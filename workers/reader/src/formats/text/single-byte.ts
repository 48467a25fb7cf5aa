export type SingleByteCharset = 'windows-1252' | 'iso-8859-15' | 'cp850' | 'macintosh';

/** The upper half of DOS Latin 1, which the web's decoders lack. */
const CP850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';
const CURRENCY_SIGN = 0xa4;
const SAMPLE_BYTES = 2 ** 18;

/** Throws a RangeError for a label that names no charset. */
export function decodeAs(bytes: Uint8Array, charset: string): string {
  if (charset === 'cp850') {
    return decodeAs(bytes, 'macintosh').replace(/[^\0-\x7f]/g, (_, at: number) => CP850.charAt((bytes[at] ?? 0) - 128));
  }
  // Without `stream`, Node 20 takes Windows-1252 for Latin-1 and loses the euro sign.
  const decoder = new TextDecoder(charset);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Windows-1252, unless another charset turns what would be stray signs inside words into German letters. */
export function guessSingleByte(bytes: Uint8Array): SingleByteCharset {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let best: SingleByteCharset = 'windows-1252';
  let bestScore = count(decodeAs(sample, best), /(?<=\p{L})[ß-öø-ÿšœž](?=\p{Ll})/gu);
  for (const charset of ['cp850', 'macintosh'] as const) {
    const score = count(decodeAs(sample, charset), /(?<=\p{L})[äöüß](?=\p{Ll})/gu);
    if (score > bestScore) [best, bestScore] = [charset, score];
  }
  // Nobody writes ¤, and Latin-9 has the euro sign in its place.
  const isLatin9 = sample.includes(CURRENCY_SIGN) && !sample.some((byte) => byte >= 0x80 && byte < 0xa0);
  return best === 'windows-1252' && isLatin9 ? 'iso-8859-15' : best;
}
