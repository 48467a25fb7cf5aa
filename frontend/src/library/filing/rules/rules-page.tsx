import { useMutation } from '@tanstack/react-query';
import { History, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Rule, RuleDraft } from '#schema/library/rules.ts';
import {
  Badge,
  Button,
  IconButton,
  Loaded,
  LinkButton,
  Screen,
  toast,
  toastError,
  useUiTexts,
} from '../../../platform/ui/index.ts';
import { BackToArchive } from '../back-to-archive.tsx';
import '../filing.css';
import { deleteRule, saveRule, useRules } from './queries.ts';
import { RuleDialog } from './rule-dialog.tsx';
import { useTexts } from './texts.ts';
import { useDescribeRule } from './use-describe-rule.ts';

export function RulesPage() {
  const texts = useTexts();
  const rules = useRules();
  const [open, setOpen] = useState<RuleDraft>();
  return (
    <Screen narrow title={texts.rules} actions={<BackToArchive />}>
      <p className="soft">{texts.lead}</p>
      <Loaded query={rules}>
        {(all) => (
          <div className="card">
            <ul className="name-list divided">
              {all.map((rule) => (
                <Row key={rule.id} rule={rule} onEdit={() => setOpen(rule)} />
              ))}
              {all.length === 0 && <li className="small soft">{texts.none}</li>}
            </ul>
          </div>
        )}
      </Loaded>
      <div className="row">
        <Button variant="primary" icon={Plus} onClick={() => setOpen({ name: '', conditions: {}, actions: {} })}>
          {texts.newRule}
        </Button>
        <LinkButton variant="quiet" icon={History} href="/dokumente/aufraeumen?part=edits">
          {texts.history}
        </LinkButton>
      </div>
      {open && <RuleDialog rule={open} onClose={() => setOpen(undefined)} />}
    </Screen>
  );
}

function Row({ rule, onEdit }: { rule: Rule; onEdit: () => void }) {
  const texts = useTexts();
  const { undo } = useUiTexts();
  const { describeConditions, describeActions } = useDescribeRule();
  const restore = () => void saveRule({ ...rule, id: undefined }).catch(toastError);
  const deleting = useMutation({
    mutationFn: () => deleteRule(rule),
    onSuccess: () => toast({ text: texts.deleted(rule.name), action: { label: undo, run: restore } }),
    onError: toastError,
  });
  return (
    <li>
      <div className="grow rule-terms">
        <p className="name">
          {rule.name} {rule.is_paused && <Badge>{texts.paused}</Badge>}
        </p>
        <p className="small soft">
          <strong>{texts.when}</strong> {describeConditions(rule.conditions)}
        </p>
        <p className="small soft">
          <strong>{texts.consequence}</strong> {describeActions(rule.actions)}
        </p>
      </div>
      <IconButton icon={Pencil} label={texts.edit(rule.name)} onClick={onEdit} />
      <IconButton
        icon={Trash2}
        label={texts.delete(rule.name)}
        busy={deleting.isPending}
        onClick={() => deleting.mutate()}
      />
    </li>
  );
}
