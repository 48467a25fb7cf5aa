import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { VALUE_KINDS } from '#schema/documents/own-values.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { FieldToSave, OwnField } from '#schema/library/own-kinds.ts';
import { useLanguage } from '../../../language/index.ts';
import { api } from '../../../platform/http/index.ts';
import {
  Button,
  FormDialog,
  IconButton,
  Loaded,
  Section,
  TextArea,
  TextField,
  toastError,
} from '../../../platform/ui/index.ts';
import { CountLink } from '../tidy/name-list-parts.tsx';
import { KindSelect } from './inputs.tsx';
import { useOwnFields, useSettingUp } from './queries.ts';
import { useTexts } from './texts.ts';

export function OwnFieldList() {
  const texts = useTexts();
  const language = useLanguage();
  const fields = useOwnFields();
  const [edited, setEdited] = useState<{ field?: OwnField }>();
  const deleting = useSettingUp((name: string) => api.delete('/api/own-fields', { query: { name } }));
  return (
    <Section card title={texts.fields} lead={texts.fieldsLead}>
      <Loaded query={fields}>{() => fields.data?.length === 0 && <p className="small soft">{texts.none}</p>}</Loaded>
      <ul className="name-list divided">
        {fields.data?.map((field) => {
          const { name, kind, choices, documents } = field;
          return (
            <li key={name}>
              <div className="grow">
                <p className="name">{name}</p>
                <p className="small soft">{choices.join(', ') || VALUE_KINDS[kind][language]}</p>
              </div>
              {documents > 0 && <CountLink count={documents} filter={{ field: name }} />}
              <IconButton icon={Pencil} label={texts.edit(name)} onClick={() => setEdited({ field })} />
              {documents === 0 && (
                <IconButton
                  icon={Trash2}
                  label={texts.delete(name)}
                  busy={deleting.isPending && deleting.variables === name}
                  onClick={() => deleting.mutate(name, { onError: toastError })}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div>
        <Button small icon={Plus} onClick={() => setEdited({})}>
          {texts.newField}
        </Button>
      </div>
      {edited && <FieldDialog {...edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}

function FieldDialog({ field, onClose }: { field?: OwnField; onClose: () => void }) {
  const texts = useTexts();
  const [name, setName] = useState(field?.name ?? '');
  const [kind, setKind] = useState(field?.kind ?? 'text');
  const [lines, setLines] = useState(field?.choices.join('\n') ?? '');
  const saving = useSettingUp((body: FieldToSave) => api.put('/api/own-fields', { body }));
  const choices = lines.split('\n').filter((line) => line.trim());
  return (
    <FormDialog
      title={field ? texts.edit(field.name) : texts.newField}
      lead={field ? texts.fieldLead : texts.seenByAll}
      saving={saving}
      onSubmit={() => saving.mutate({ name, kind, choices, former_name: field?.name })}
      onClose={onClose}
    >
      <TextField
        label={texts.name}
        required
        maxLength={FILING_LIMITS.nameLength}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <KindSelect value={kind} onChange={setKind} isFixed={field && field.documents > 0 && field.kind !== 'text'} />
      {kind === 'choice' && (
        <TextArea
          label={texts.choices}
          hint={texts.choicesHint}
          rows={5}
          required
          value={lines}
          onChange={({ target }) => setLines(target.value)}
        />
      )}
    </FormDialog>
  );
}
