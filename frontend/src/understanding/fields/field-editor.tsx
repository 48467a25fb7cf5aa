import { useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import { useCorrection } from '../../documents/index.ts';
import { usePickedWords } from '../../documents/viewer/index.ts';
import { useLanguage } from '../../language/index.ts';
import { Button, Form, FormError, takeFocus, useEscape, useUiTexts } from '../../platform/ui/index.ts';
import { useTexts } from './texts.ts';
import { TypeOptions } from './type-options.tsx';
import { asTyped, canBePicked, PickHint, ValueInput } from './value-input.tsx';

export function FieldEditor({ document, name, onDone }: { document: Document; name: FieldName; onDone: () => void }) {
  const texts = useTexts();
  const { save, cancel } = useUiTexts();
  const language = useLanguage();
  const { value: stored } = (name === 'type' && document.fields.own_type) || document.fields[name] || {};
  const [typed, setTyped] = useState(asTyped(name, stored, language));
  const correction = useCorrection(document.id, onDone);
  const send = (value: string | null) => correction.mutate({ fields: { [name]: value } });
  usePickedWords(setTyped, canBePicked(name));
  useEscape(onDone);
  return (
    <Form className="field-editor stack tight" onSubmit={() => send(typed.trim() || null)}>
      <span className="form-label">{FIELDS[name].label[language]}</span>
      <ValueInput
        ref={takeFocus}
        field={name}
        value={typed}
        onChange={setTyped}
        currency={document.fields.currency?.value}
        options={name === 'type' ? <TypeOptions /> : undefined}
        isInvalid={correction.isError}
      />
      <FormError error={correction.error} />
      {canBePicked(name) && <PickHint />}
      <div className="row">
        <Button type="submit" variant="primary" small busy={correction.isPending}>
          {save}
        </Button>
        <Button variant="quiet" small onClick={onDone}>
          {cancel}
        </Button>
        <span className="grow" />
        {document.fields[name] && (
          <Button variant="quiet danger" small onClick={() => send(null)}>
            {texts.remove}
          </Button>
        )}
      </div>
    </Form>
  );
}
