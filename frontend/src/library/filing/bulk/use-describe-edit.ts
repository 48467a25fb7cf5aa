import { showOwnValue } from '#schema/documents/own-values.ts';
import { showValue } from '#schema/documents/show-value.ts';
import { FIELDS } from '#schema/documents/vocabulary.ts';
import type { BulkChange, BulkEdit } from '#schema/library/bulk-edits.ts';
import { useLanguage } from '../../../language/index.ts';
import { useTexts } from './texts.ts';

/** A bulk edit in words: what it does, and how it stands. */
export function useDescribeEdit() {
  const texts = useTexts();
  const language = useLanguage();
  const names = (all: string[]) => all.map(texts.quote).join(', ');

  function describeChange(change: BulkChange): string {
    switch (change.action) {
      case 'tag':
        return [
          ...(change.add.length > 0 ? [texts.added(names(change.add))] : []),
          ...(change.remove.length > 0 ? [texts.removed(names(change.remove))] : []),
        ].join(', ');
      case 'rename':
      case 'rename_field':
      case 'merge':
        return texts.renamed(names([change.from].flat()), texts.quote(change.into));
      case 'set': {
        const { field, value } = change;
        const label = FIELDS[field].label[language];
        return value === null ? texts.cleared(label) : texts.set(label, texts.quote(showValue(field, value, language)));
      }
      case 'value': {
        const { name, value, kind } = change;
        return value === null
          ? texts.cleared(name)
          : texts.set(name, texts.quote(showOwnValue({ value, kind }, language)));
      }
      case 'visibility':
        return texts.visibility[change.visibility];
      case 'rule':
        return texts.rule(texts.quote(change.name), change.is_automatic);
      case 'trash':
        return texts.trashed;
    }
  }

  function describeStatus({ status, change, pending, changed, undone, kept, refused, refusal }: BulkEdit): string {
    if (status === 'RUNNING') return texts.running(pending);
    if (status === 'UNDOING') return texts.undoing(changed);
    const but = refused > 0 ? ` ${texts.refused(refused)} ${refusal ?? ''}` : '';
    const outcome = undone === 0 && kept + refused > 0 ? texts.notUndone : texts.undone;
    if (status === 'UNDONE') return outcome + (kept > 0 ? ` ${texts.kept(kept)}` : '') + but;
    return changed > 0 ? `${describeChange(change)}: ${texts.documents(changed)}.${but}` : (refusal ?? texts.nothing);
  }

  return { describeChange, describeStatus };
}
