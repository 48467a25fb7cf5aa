import { showOwnValue } from '#schema/documents/own-values.ts';
import { showAmount, showDate, showValue } from '#schema/documents/show-value.ts';
import type { RuleActions, RuleConditions } from '#schema/library/rules.ts';
import { TAX_CATEGORIES, TAX_LINES } from '#schema/money/tax-categories.ts';
import { useLanguage } from '../../../language/index.ts';
import { useTexts } from './texts.ts';

const inWords = (terms: [label: string, value: string | undefined][]): string[] =>
  terms.flatMap(([label, value]) => (value ? `${label}: ${value}` : []));

/** A rule's two halves in words. */
export function useDescribeRule() {
  const texts = useTexts();
  const language = useLanguage();
  const labels = texts.conditions;
  const typeName = (type: string | undefined) => type && showValue('type', type, language);

  const describeConditions = (when: RuleConditions): string =>
    inWords([
      [labels.issuer, when.issuer],
      [labels.issuer_contains, when.issuer_contains],
      [labels.q, when.q],
      [labels.type, typeName(when.type)],
      [labels.tag, [when.tag ?? []].flat().join(', ')],
      [labels.person, when.person],
      [labels.arrival, when.arrival && texts.arrivals[when.arrival]],
      [labels.amount_min, when.amount_min && showAmount(when.amount_min, language)],
      [labels.amount_max, when.amount_max && showAmount(when.amount_max, language)],
      [labels.date_from, when.date_from && showDate(when.date_from, language)],
      [labels.date_to, when.date_to && showDate(when.date_to, language)],
    ]).join(' · ');

  function describeActions(actions: RuleActions): string {
    const category = TAX_CATEGORIES.find((one) => one === actions.tax_category);
    return [
      ...inWords([
        [labels.tag, actions.add_tags?.join(', ')],
        [labels.type, typeName(actions.type)],
        ...(actions.own_values ?? []).map((own): [string, string] => [own.name, showOwnValue(own, language)]),
        [texts.category, category && TAX_LINES[category].label[language]],
        [texts.task, actions.task?.title],
      ]),
      ...(actions.make_private ? [texts.makePrivate] : []),
    ].join(' · ');
  }

  return { describeConditions, describeActions };
}
