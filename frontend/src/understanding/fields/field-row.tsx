import { Check, CircleQuestionMark, Pencil } from 'lucide-react';
import type { Ref } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import type { Field } from '#schema/documents/fields.ts';
import { type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import { ForWriters } from '../../accounts/index.ts';
import { isSure, useShowValue } from '../../documents/index.ts';
import { useLanguage } from '../../language/index.ts';
import { IconButton } from '../../platform/ui/index.ts';
import { useTexts } from './texts.ts';

interface Props {
  document: Document;
  name: FieldName;
  field: Field;
  isBrief: boolean;
  onShow: () => void;
  onEdit: () => void;
  editButton?: Ref<HTMLButtonElement>;
}

export function FieldRow({ document, name, field, isBrief, onShow, onEdit, editButton }: Props) {
  const texts = useTexts();
  const label = FIELDS[name].label[useLanguage()];
  const shown = useShowValue(document)(name, field.value);
  const ownType = name === 'type' ? document.fields.own_type?.value : undefined;
  const value = ownType ? `${ownType} (${shown})` : shown;
  const hasEvidence = field.evidence.length > 0;
  const valueClass = ['amount', 'date'].includes(FIELDS[name].kind) ? 'field-value figures' : 'field-value';
  const sure = isSure(document, name);
  const origin = field.origin === 'rules' && !hasEvidence ? texts.inferred : texts.origins[field.origin];
  return (
    <>
      <span className="field-label small soft">{label}</span>
      {hasEvidence ? (
        <button type="button" className={valueClass} title={texts.showEvidence} onClick={onShow}>
          {value}
        </button>
      ) : (
        <span className={valueClass}>{value}</span>
      )}
      {!isBrief && (
        <span className="field-origin" data-tone={sure ? 'good' : 'doubt'}>
          {sure ? <Check /> : <CircleQuestionMark />}
          <span>
            {field.origin !== 'user' && <b>{sure ? texts.sure : texts.unsure} · </b>}
            {origin}
          </span>
        </span>
      )}
      <ForWriters>
        <IconButton ref={editButton} icon={Pencil} label={texts.edit(label)} onClick={onEdit} />
      </ForWriters>
    </>
  );
}
