import type { RuleActions } from '#schema/library/rules.ts';
import type { DocumentRow } from '../../../documents/index.ts';

export type FiledPaper = Pick<DocumentRow, 'tags' | 'ownValues' | 'visibility'> & { enteredType: string | null };

const TIMES = 3;

/** What was done to a paper, and to most of its issuer's, at least three times in all. `covered` is what rules do already. */
export function usualFiling(paper: FiledPaper, others: FiledPaper[], covered: RuleActions[]): RuleActions | undefined {
  const isUsual = (has: (one: FiledPaper) => boolean): boolean => {
    const times = 1 + others.filter(has).length;
    return has(paper) && times >= TIMES && times > (1 + others.length) / 2;
  };
  const tags = paper.tags.filter(
    (tag) => isUsual((one) => one.tags.includes(tag)) && !covered.some(({ add_tags }) => add_tags?.includes(tag)),
  );
  const values = paper.ownValues.filter(
    ({ name, value }) =>
      isUsual((one) => one.ownValues.some((own) => own.name === name && own.value === value)) &&
      !covered.some(({ own_values }) => own_values?.some((own) => own.name === name)),
  );
  const type = paper.enteredType;
  const isTyped = isUsual((one) => one.enteredType === type) && !covered.some((actions) => actions.type);
  const isHidden = isUsual((one) => one.visibility === 'private') && !covered.some((actions) => actions.make_private);
  const actions: RuleActions = {
    ...(tags.length > 0 && { add_tags: tags }),
    ...(values.length > 0 && { own_values: values }),
    ...(type && isTyped && { type }),
    ...(isHidden && { make_private: true }),
  };
  return Object.keys(actions).length > 0 ? actions : undefined;
}
