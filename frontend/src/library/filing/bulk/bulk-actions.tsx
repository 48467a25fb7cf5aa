import { Building2, LockKeyhole, Shapes, Tag, TextCursorInput, Trash2, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BulkRequest } from '#schema/library/bulk-edits.ts';
import type { Search } from '#schema/library/search.ts';
import { useRetentionGuard } from '../../../documents/trash/index.ts';
import { api } from '../../../platform/http/index.ts';
import { Button, Dialog, Menu, toastError } from '../../../platform/ui/index.ts';
import { useOwnFields } from '../own/queries.ts';
import { ChangeDialog, type BulkSubject } from './change-dialog.tsx';
import { useTexts } from './texts.ts';
import { useBulkEdit } from './use-bulk-edit.ts';
import { ValueDialog } from './value-dialog.tsx';

export type BulkTarget = { document_ids: string[] } | { matching: Search; except: string[] };

export interface SelectedDocument {
  id: string;
  title: string;
}

interface Props {
  chosen: BulkTarget;
  count: number;
  /** Selected in another search. Deleting them is asked about. */
  outOfSight: SelectedDocument[];
  onDeleted: () => void;
  /** Further entries of the menu. */
  children?: ReactNode;
}

/** What can be done to the documents that are selected in the archive. */
export function BulkActions({ chosen, count, outOfSight, onDeleted, children }: Props) {
  const texts = useTexts();
  const [subject, setSubject] = useState<BulkSubject | 'value'>();
  const hasFields = Boolean(useOwnFields().data?.length);
  const [isAsking, setAsking] = useState(false);
  const send = (change: BulkRequest['change']) => api.post('/api/bulk-edits', { body: { ...chosen, change } });
  const direct = useBulkEdit(send);
  const guard = useRetentionGuard();
  const show = (visibility: 'private' | 'household') =>
    direct.mutate({ action: 'visibility', visibility }, { onError: toastError });
  const trash = () => direct.mutate({ action: 'trash' }, { onSuccess: onDeleted, onError: toastError });
  const remove = () => {
    setAsking(false);
    guard.ask(chosen, trash);
  };
  const confirm = (
    <Button variant="primary" onClick={remove}>
      {texts.deleteAll(count)}
    </Button>
  );
  return (
    <>
      <Button small icon={Tag} onClick={() => setSubject('tags')}>
        {texts.tags}
      </Button>
      <Button
        small
        icon={Trash2}
        busy={direct.isPending}
        onClick={outOfSight.length > 0 ? () => setAsking(true) : remove}
      >
        {texts.delete}
      </Button>
      <Menu label={texts.more}>
        <Button variant="quiet" icon={Shapes} onClick={() => setSubject('type')}>
          {texts.type} …
        </Button>
        <Button variant="quiet" icon={Building2} onClick={() => setSubject('issuer')}>
          {texts.issuer} …
        </Button>
        {hasFields && (
          <Button variant="quiet" icon={TextCursorInput} onClick={() => setSubject('value')}>
            {texts.ownValue} …
          </Button>
        )}
        <Button variant="quiet" icon={LockKeyhole} onClick={() => show('private')}>
          {texts.private}
        </Button>
        <Button variant="quiet" icon={Users} onClick={() => show('household')}>
          {texts.household}
        </Button>
        {children}
      </Menu>
      {isAsking && (
        <Dialog
          title={texts.alsoTitle}
          lead={texts.alsoLead(outOfSight.length)}
          action={confirm}
          onClose={() => setAsking(false)}
        >
          <ul className="stack tight">
            {outOfSight.map(({ id, title }) => (
              <li key={id}>
                <strong>{title}</strong>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
      {guard.dialog}
      {subject === 'value' && <ValueDialog count={count} send={send} onClose={() => setSubject(undefined)} />}
      {subject && subject !== 'value' && (
        <ChangeDialog subject={subject} count={count} send={send} onClose={() => setSubject(undefined)} />
      )}
    </>
  );
}
