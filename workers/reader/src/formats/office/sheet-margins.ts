/** Fonts, sizes, colours and styles, and the codes for the page's number, the day or the sheet's name. */
const [STYLE, FIELD] = [/&(?:"[^"]{0,99}"|\d{1,3}|K[\w+-]{6}|[BIUESXYOHG])/g, /&[PNDTAFZ]/g];
const LONGEST_PAGE_LABEL = 16;

/** The lines of an Excel sheet's header or footer, where an invoice has its bank. A page's number says nothing. */
export function marginLines(code: string): string[] {
  return code
    .replaceAll('&&', '\0')
    .replace(STYLE, '')
    .split(/&[LCR]|\n/)
    .filter((line) => line.search(FIELD) < 0 || line.replace(FIELD, '').length > LONGEST_PAGE_LABEL)
    .map((line) => line.replace(FIELD, '').replaceAll('\0', '&').trim())
    .filter(Boolean);
}
