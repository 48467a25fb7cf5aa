import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { showOwnValue } from '#schema/documents/own-values.ts';
import type { Language } from '#schema/language/language.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { RuleActions, RuleConditions, RuleDraft, RulePreview } from '#schema/library/rules.ts';
import { useLanguage } from '../../../language/index.ts';
import { useDebounced } from '../../../platform/state/index.ts';
import { CheckField, FormDialog, FormError, TextField, toast, toastError } from '../../../platform/ui/index.ts';
import { useBulkToasts } from '../bulk/use-bulk-edit.ts';
import { ActionFields } from './action-fields.tsx';
import { ConditionFields } from './condition-fields.tsx';
import { applyRule, saveRule, usePreview } from './queries.ts';
import './rules.css';
import { useTexts } from './texts.ts';

const isFilled = (text: string): boolean => text.trim() !== '';

const filledConditions = (conditions: RuleConditions): RuleConditions =>
  Object.fromEntries(
    Object.entries(conditions)
      .map(([key, value]) => [key, Array.isArray(value) ? value.filter(isFilled) : value?.trim()] as const)
      .filter(([, value]) => value?.length),
  );

const filledActions = ({ add_tags, own_values, type, task, ...rest }: RuleActions): RuleActions => ({
  ...rest,
  add_tags: add_tags?.filter(isFilled),
  own_values: own_values?.filter(({ name }) => isFilled(name)),
  type: type || undefined,
  task: task && isFilled(task.title) ? task : undefined,
});

/** Own values as people write them. Their fields know their kinds. */
function asTyped<Draft extends RuleDraft>(rule: Draft, language: Language): Draft {
  const values = rule.actions.own_values?.map((own) => ({ name: own.name, value: showOwnValue(own, language) }));
  return { ...rule, actions: { ...rule.actions, own_values: values } };
}

/** Makes a rule, or changes the one with the `id`. */
export function RuleDialog({ rule, onClose }: { rule: RuleDraft & { id?: string }; onClose: () => void }) {
  const texts = useTexts();
  const { follow } = useBulkToasts();
  const [draft, setDraft] = useState(asTyped(rule, useLanguage()));
  const [appliesToOld, setAppliesToOld] = useState(false);
  const change = (changes: Partial<RuleDraft>) => setDraft({ ...draft, ...changes });
  const conditions = useMemo(() => filledConditions(draft.conditions), [draft.conditions]);
  const preview = usePreview(useDebounced(conditions, 300));
  const found = Object.keys(conditions).length > 0 ? preview.data : undefined;
  const total = found?.total ?? 0;
  const saving = useMutation({
    mutationFn: () => saveRule({ ...draft, conditions, actions: filledActions(draft.actions) }),
    onSuccess(saved) {
      if (appliesToOld && total > 0) applyRule(saved).then(follow, toastError);
      else toast({ text: texts.saved(saved.name), tone: 'good' });
    },
  });
  return (
    <FormDialog
      title={rule.id ? texts.editTitle : texts.newRule}
      lead={texts.dialogLead}
      saving={saving}
      choice={
        total > 0 && <CheckField label={texts.applyToOld(total)} checked={appliesToOld} onChange={setAppliesToOld} />
      }
      onSubmit={() => saving.mutate()}
      onClose={onClose}
    >
      <TextField
        label={texts.name}
        hint={texts.nameHint}
        required
        maxLength={FILING_LIMITS.nameLength}
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <ConditionFields
        conditions={draft.conditions}
        onChange={(changes) => change({ conditions: { ...draft.conditions, ...changes } })}
      />
      <FormError error={saving.error ? null : preview.error} />
      {found && <Preview {...found} />}
      <ActionFields
        actions={draft.actions}
        onChange={(changes) => change({ actions: { ...draft.actions, ...changes } })}
      />
      {rule.id && (
        <CheckField
          label={texts.pause}
          checked={draft.is_paused ?? false}
          onChange={(checked) => change({ is_paused: checked })}
        />
      )}
    </FormDialog>
  );
}

function Preview({ total, documents }: RulePreview) {
  const texts = useTexts();
  return (
    <div className="rule-preview small">
      <output>{texts.matches(total)}</output>
      {documents.map(({ id, title }) => (
        <p key={id} className="soft one-line">
          {title}
        </p>
      ))}
      {total > documents.length && <p className="soft">{texts.more(total - documents.length)}</p>}
    </div>
  );
}
