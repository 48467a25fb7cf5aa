import { Pencil, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { showOwnValue } from '#schema/documents/own-values.ts';
import { useLanguage } from '../../../language/index.ts';
import { Button, IconButton } from '../../../platform/ui/index.ts';
import { useTexts } from '../texts.ts';
import { useOpenEditor } from './use-open-editor.ts';
import { NumberForm, OwnValueForm } from './value-forms.tsx';

/** The filing number, and the values under names of the user's choice. */
export function OwnValues({ document, mayWrite }: { document: Document; mayWrite: boolean }) {
  const texts = useTexts();
  const language = useLanguage();
  const editing = useOpenEditor();
  const { filing_number: number, own_values: values } = document;
  const entry = (key: string, label: string, value: string, form: ReactNode) =>
    editing.isOpen(key) ? (
      <li key={key}>{form}</li>
    ) : (
      <Row key={key} label={label} value={value} edit={mayWrite ? editing.opener(key) : undefined} />
    );
  const numberForm = <NumberForm document={document} onClose={editing.close} />;
  return (
    <>
      <ul className="field-list own-values">
        {(number !== null || editing.isOpen('number')) && entry('number', texts.number, `#${number}`, numberForm)}
        {values.map((own) =>
          entry(
            `own:${own.name}`,
            own.name,
            showOwnValue(own, language),
            <OwnValueForm document={document} own={own} onClose={editing.close} />,
          ),
        )}
        {editing.isOpen('new') && (
          <li>
            <OwnValueForm document={document} onClose={editing.close} />
          </li>
        )}
      </ul>
      {mayWrite && (
        <div className="row filing-adders">
          {number === null && !editing.isOpen('number') && (
            <Button small variant="quiet" icon={Plus} {...editing.opener('number')}>
              {texts.number}
            </Button>
          )}
          {!editing.isOpen('new') && (
            <Button small variant="quiet" icon={Plus} {...editing.opener('new')}>
              {texts.ownValue}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Row({ label, value, edit }: { label: string; value: string; edit?: ComponentProps<'button'> }) {
  const texts = useTexts();
  return (
    <li className="field-row">
      <span className="field-label small soft">{label}</span>
      <span className="field-value">{value}</span>
      {edit && <IconButton icon={Pencil} label={texts.edit(label)} {...edit} />}
    </li>
  );
}
