import { Fragment, useId } from 'react';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { RuleActions } from '#schema/library/rules.ts';
import { TAX_CATEGORIES, TAX_LINES } from '#schema/money/tax-categories.ts';
import { useLanguage } from '../../../language/index.ts';
import { CheckField, SelectField, TextField } from '../../../platform/ui/index.ts';
import { TagCompletion } from '../tag-completion.tsx';
import { useTexts } from './texts.ts';
import { TypeField } from './type-field.tsx';

interface Props {
  actions: RuleActions;
  onChange: (changes: RuleActions) => void;
}

export function ActionFields({ actions, onChange }: Props) {
  const texts = useTexts();
  const language = useLanguage();
  const { task = { title: '' } } = actions;
  return (
    <fieldset className="rule-fields">
      <legend>{texts.consequence}</legend>
      <TagFields actions={actions} onChange={onChange} />
      <TypeField
        label={texts.setType}
        none={texts.unchanged}
        value={actions.type}
        onChange={(type) => onChange({ type })}
      />
      <SelectField
        label={texts.category}
        value={actions.tax_category ?? ''}
        onChange={({ target }) => onChange({ tax_category: target.value })}
      >
        <option value="">{texts.unchanged}</option>
        {TAX_CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {TAX_LINES[category].label[language]}
          </option>
        ))}
      </SelectField>
      <TextField
        label={texts.addTask}
        value={task.title}
        onChange={({ target }) => onChange({ task: { ...task, title: target.value } })}
      />
      {task.title && (
        <TextField
          label={texts.dueIn}
          type="number"
          min={0}
          max={FILING_LIMITS.ruleTaskDays}
          value={task.due_in_days ?? ''}
          onChange={({ target }) =>
            onChange({ task: { ...task, due_in_days: target.value ? Number(target.value) : undefined } })
          }
        />
      )}
      <ValueFields actions={actions} onChange={onChange} />
      <div className="whole">
        <CheckField
          label={texts.makePrivate}
          checked={actions.make_private ?? false}
          onChange={(checked) => onChange({ make_private: checked })}
        />
        {actions.make_private && <p className="small soft">{texts.privateHint}</p>}
      </div>
    </fieldset>
  );
}

/** The last field is always empty, for one more. */
function TagFields({ actions: { add_tags: tags = [] }, onChange }: Props) {
  const texts = useTexts();
  const listId = useId();
  const shown = tags.at(-1) === '' ? tags : [...tags, ''];
  return (
    <>
      {shown.map((tag, place) => (
        <TextField
          key={place}
          label={place === 0 ? texts.addTag : texts.furtherTag}
          list={listId}
          maxLength={FILING_LIMITS.nameLength}
          value={tag}
          onChange={({ target }) => onChange({ add_tags: shown.with(place, target.value) })}
        />
      ))}
      <TagCompletion id={listId} />
    </>
  );
}

function ValueFields({ actions: { own_values: values = [] }, onChange }: Props) {
  const texts = useTexts();
  const hasRoom = values.at(-1)?.value !== '' && values.length < FILING_LIMITS.ruleValues;
  const shown = hasRoom ? [...values, { name: '', value: '' }] : values;
  return shown.map((own, place) => (
    <Fragment key={place}>
      <div className="first">
        <TextField
          label={texts.valueName}
          maxLength={FILING_LIMITS.nameLength}
          value={own.name}
          onChange={({ target }) => onChange({ own_values: shown.with(place, { ...own, name: target.value }) })}
        />
      </div>
      <TextField
        label={texts.value}
        required={own.name !== ''}
        disabled={own.name === ''}
        maxLength={FILING_LIMITS.ruleValueLength}
        value={own.value}
        onChange={({ target }) => onChange({ own_values: shown.with(place, { ...own, value: target.value }) })}
      />
    </Fragment>
  ));
}
