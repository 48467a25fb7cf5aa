// Documents' text as it may stand in an answer.
import { showAmount } from '#schema/documents/show-value.ts';
import type { Language } from '#schema/language/language.ts';
import { formatCents } from '../../language/index.ts';

const LONGEST_TITLE = 70;

/** A document's text on one line, and without footnote marks, which would pass for citations. */
export function plainText(text: string): string {
  return text
    .replace(/\[(?:[\d,; –-]{1,20}|citation needed)\]/g, '')
    .replace(/\[/g, '(')
    .replace(/\]/g, ')')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})(?!(?:und|oder|bzw|and|or)\b)/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function quoted(text: string, language: Language): string {
  const whole = plainText(text).replace(/["„“”]/g, '');
  const cut = whole.length > LONGEST_TITLE ? `${whole.slice(0, LONGEST_TITLE).replace(/ \S*$/, '')} …` : whole;
  return language === 'de' ? `„${cut}“` : `“${cut}”`;
}

export const showCents = (cents: number, currency: string | undefined, language: Language): string =>
  showAmount(formatCents(cents), language, currency);
