import { Workflow } from 'lucide-react';
import { useState } from 'react';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { Search } from '#schema/library/search.ts';
import { useMayWrite } from '../../../accounts/index.ts';
import { Button } from '../../../platform/ui/index.ts';
import { RuleDialog } from './rule-dialog.tsx';
import { useTexts } from './texts.ts';

/** Shows only for a search that a rule can hold whole, since the rule would otherwise reach further. */
export function RuleFromSearch({ search: { sort: _sort, ...conditions } }: { search: Search }) {
  const texts = useTexts();
  const mayWrite = useMayWrite();
  const [isOpen, setOpen] = useState(false);
  const keys = Object.keys(conditions);
  if (!mayWrite || keys.length === 0 || !keys.every((key) => key in texts.conditions)) return null;
  const name = (conditions.issuer ?? conditions.issuer_contains ?? conditions.q ?? '').slice(
    0,
    FILING_LIMITS.nameLength,
  );
  return (
    <>
      <Button small variant="quiet" icon={Workflow} onClick={() => setOpen(true)}>
        {texts.fromSearch}
      </Button>
      {isOpen && <RuleDialog rule={{ name, conditions, actions: {} }} onClose={() => setOpen(false)} />}
    </>
  );
}
