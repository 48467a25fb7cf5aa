import { useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { FIELD_NAMES, type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import { useMayWrite } from '../../accounts/index.ts';
import type { Highlight } from '../../documents/viewer/index.ts';
import { useLanguage } from '../../language/index.ts';
import { Button, Disclosure, takeFocus } from '../../platform/ui/index.ts';
import { FieldEditor } from './field-editor.tsx';
import { FieldRow } from './field-row.tsx';
import './fields.css';
import { useTexts } from './texts.ts';

interface Props {
  document: Document;
  /** Only these, side by side and without their origins. Otherwise all, and missing ones can be added. */
  only?: FieldName[];
  onShow: (highlight: Highlight) => void;
}

export function FieldList({ document, only, onShow }: Props) {
  const texts = useTexts();
  const language = useLanguage();
  const mayWrite = useMayWrite();
  // Once the editor has closed, the focus returns to the button that opened it.
  const [editor, setEditor] = useState<{ name: FieldName; isOpen: boolean }>();
  const isEdited = (name: FieldName) => editor?.name === name && editor.isOpen;
  const missing = FIELD_NAMES.filter((name) => name !== 'own_type' && !document.fields[name] && !isEdited(name));

  const show = (name: FieldName) => {
    const [evidence] = document.fields[name]?.evidence ?? [];
    if (evidence) onShow({ ...evidence });
  };
  const item = (name: FieldName) => {
    const field = document.fields[name];
    // It stands in the row of the type.
    if (name === 'own_type' && document.fields.type) return null;
    if (isEdited(name)) {
      return (
        <li key={name} className="field-in-editor">
          <FieldEditor document={document} name={name} onDone={() => setEditor({ name, isOpen: false })} />
        </li>
      );
    }
    return (
      field && (
        <li key={name} className="field-row">
          <FieldRow
            {...{ document, name, field }}
            isBrief={only !== undefined}
            editButton={editor?.name === name ? takeFocus : undefined}
            onShow={() => show(name)}
            onEdit={() => setEditor({ name, isOpen: true })}
          />
        </li>
      )
    );
  };

  if (only) return <ul className="field-grid">{only.map(item)}</ul>;
  return (
    <div className="divided">
      <ul className="field-list divided">{FIELD_NAMES.map(item)}</ul>
      {mayWrite && missing.length > 0 && (
        <Disclosure title={texts.add}>
          <div className="row small">
            {missing.map((name) => (
              <Button key={name} small onClick={() => setEditor({ name, isOpen: true })}>
                {FIELDS[name].label[language]}
              </Button>
            ))}
          </div>
        </Disclosure>
      )}
    </div>
  );
}
