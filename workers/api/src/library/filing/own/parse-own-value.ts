import { isStoredForm, type ValueKind } from '#schema/documents/own-values.ts';
import type { Language } from '#schema/language/language.ts';
import { currencyCode, parseTypedValue, typedCurrency } from '../../../language/index.ts';
import { keyOfName } from '../apply-refiling.ts';

type Parser = (typed: string, language: Language, choices: string[]) => string | undefined;

function parseAs(field: 'date' | 'amount', typed: string, language: Language): string | undefined {
  const parsed = parseTypedValue(field, typed, language);
  return 'value' in parsed ? parsed.value : undefined;
}

const parseMoney: Parser = (typed, language) => {
  const [amount, sign] = [parseAs('amount', typed, language), typedCurrency(typed)];
  if (!amount || !sign) return amount;
  const currency = currencyCode(sign);
  return currency && `${amount} ${currency}`;
};

const NUMBER =
  /^(?<minus>-?)(?<whole>\d+|[1-9]\d{0,2}(?<group>[.,' ])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?<fraction>\d+))?$/;
/** Thousands to some, and a fraction to others. */
const ONE_MARK = /^-?[1-9]\d{0,2}([.,])\d{3}$/;

const parseNumber: Parser = (typed, language) => {
  const written = typed.replace(/^[−–]/, '-').replace(/\s/g, ' ');
  const { minus = '', whole, group, mark, fraction = '' } = NUMBER.exec(written)?.groups ?? {};
  const isAmbiguous = ONE_MARK.exec(written)?.[1] === (language === 'de' ? '.' : ',');
  if (!whole || isAmbiguous || (mark && mark === group)) return undefined;
  return `${minus}${whole.replace(/\D/g, '')}${fraction && '.'}${fraction}`;
};

const PARSERS: Record<ValueKind, Parser> = {
  text: (typed) => typed,
  date: (typed, language) => parseAs('date', typed, language),
  money: parseMoney,
  number: parseNumber,
  choice: (typed, _language, choices) => choices.find((choice) => keyOfName(choice) === keyOfName(typed.normalize())),
  yes_no: (typed) => (/^(?:ja|yes|true)$/i.test(typed) ? 'yes' : /^(?:nein|no|false)$/i.test(typed) ? 'no' : undefined),
};

/** The stored form of a value as people type it, or as JSON gives it; nothing if it is not of the field's kind. */
export function parseOwnValue(
  typed: string | number | boolean,
  { kind, choices }: { kind: ValueKind; choices: string[] },
  language: Language,
): string | undefined {
  const value = PARSERS[kind](String(typed), typeof typed === 'number' ? 'en' : language, choices);
  return value !== undefined && isStoredForm(kind, value) ? value : undefined;
}
