import { format, isDateFormat, isValidFormat } from 'numfmt';
import type { Language } from '#schema/language/language.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
const MAX_PATTERN_LENGTH = 255;
/** The system's short date. In English the month is a word, because Britain and America order the numbers differently. */
const SHORT_DATE: Record<Language, string> = { de: 'dd\\.mm\\.yyyy', en: 'd mmm yyyy' };
const LONG_DATE: Record<Language, string> = { de: 'dddd, d\\. mmmm yyyy', en: 'dddd, d mmmm yyyy' };

export const BOOLEANS: Record<Language, [string, string]> = { de: ['FALSCH', 'WAHR'], en: ['FALSE', 'TRUE'] };

/** The formats that a file names by number alone (ECMA-376, 18.8.30). */
export const BUILT_IN_PATTERNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    1: '0',
    2: '0.00',
    3: '#,##0',
    4: '#,##0.00',
    5: '#,##0',
    6: '#,##0',
    7: '#,##0.00',
    8: '#,##0.00',
    9: '0%',
    10: '0.00%',
    11: '0.00E+00',
    12: '# ?/?',
    13: '# ??/??',
    14: 'm/d/yyyy',
    15: 'd mmm yyyy',
    16: 'd mmm',
    17: 'mmm yyyy',
    18: 'h:mm AM/PM',
    19: 'h:mm:ss AM/PM',
    20: 'hh:mm',
    21: 'hh:mm:ss',
    22: 'm/d/yyyy hh:mm',
    37: '#,##0',
    38: '#,##0',
    39: '#,##0.00',
    40: '#,##0.00',
    41: '#,##0',
    42: '#,##0',
    43: '#,##0.00',
    44: '#,##0.00',
    45: 'mm:ss',
    46: '[h]:mm:ss',
    47: 'mm:ss.0',
    48: '##0.0E+0',
  }),
);

function localDatePattern(pattern: string, language: Language): string {
  if (/^\[\$-(F800|x-sysdate)\]/i.test(pattern)) return LONG_DATE[language];
  // Month first, 03/04 would be taken for the third of April by all that reads the text later.
  const ordered = pattern.replace(/(?<![ymd/\\.-])m{1,2}\\?[/-]d{1,2}\\?[/-]y{2,4}/i, () => SHORT_DATE[language]);
  // A slash stands for the system's separator.
  return language === 'de' ? ordered.replace(/(?<=[dmy])\/(?=[dmy])/gi, '\\.') : ordered;
}

/** Gives the function that shows a cell's number as the spreadsheet would. */
export function numberFormatter(
  pattern: string,
  language: Language,
  countsFrom1904: boolean,
): (value: number) => string {
  // Unlike a narrow column, the text has room for all the digits of a long number.
  const plain = (value: number) => String(Number(value.toPrecision(15))).replace('.', language === 'de' ? ',' : '.');
  if (/^(general|standard|@|)$/i.test(pattern) || pattern.length > MAX_PATTERN_LENGTH || !isValidFormat(pattern))
    return plain;
  const isDate = isDateFormat(pattern);
  const local = isDate ? localDatePattern(pattern, language) : pattern;
  const shift = isDate && countsFrom1904 && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
  return (value) => {
    const shown = format(local, value + shift, { locale: language, throws: false, nbsp: false });
    return shown.startsWith('######') ? plain(value) : shown;
  };
}
