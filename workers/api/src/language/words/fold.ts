const SPELLED_OUT: Record<string, string> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'oe',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};
const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Lower case, umlauts and ß spelled out, accents and invisible characters dropped. The length may change. */
export function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[äöüßæœøłđı]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/[\p{M}\p{Cf}]/gu, '');
}

/** Like `fold`, but Müller, Mueller and Muller come out alike. For comparing, never for showing. */
export function foldLoosely(text: string): string {
  return fold(text).replace(/([ao]|(?<![aeq])u)e+/g, '$1');
}
