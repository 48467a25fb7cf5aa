import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DOCUMENT_TYPES, isDocumentType } from '#schema/documents/vocabulary.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { OwnType, TypeToSave } from '#schema/library/own-kinds.ts';
import { useLanguage } from '../../../language/index.ts';
import { api } from '../../../platform/http/index.ts';
import {
  Button,
  Dialog,
  FormDialog,
  IconButton,
  Loaded,
  Section,
  SelectField,
  TextField,
  toastError,
} from '../../../platform/ui/index.ts';
import { BuiltInTypeOptions, useOwnTypes } from '../../../understanding/fields/index.ts';
import { CountLink } from '../tidy/name-list-parts.tsx';
import { useSettingUp } from './queries.ts';
import { useTexts } from './texts.ts';

export function TypeList() {
  const texts = useTexts();
  const language = useLanguage();
  const types = useOwnTypes();
  const [edited, setEdited] = useState<{ type?: OwnType }>();
  const [doomed, setDoomed] = useState<string>();
  const deleting = useSettingUp((name: string) => api.delete('/api/own-types', { query: { name } }));
  const remove = (name: string) => {
    setDoomed(undefined);
    deleting.mutate(name, { onError: toastError });
  };
  return (
    <Section card title={texts.types} lead={texts.typesLead}>
      <Loaded query={types}>{() => types.data?.length === 0 && <p className="small soft">{texts.none}</p>}</Loaded>
      <ul className="name-list divided">
        {types.data?.map((type) => {
          const { name, behaves_like: like, documents } = type;
          return (
            <li key={name}>
              <div className="grow">
                <p className="name">{name}</p>
                <p className="small soft">{like ? texts.like(DOCUMENT_TYPES[like][language]) : texts.asRead}</p>
              </div>
              <CountLink count={documents} filter={{ type: name }} />
              <IconButton icon={Pencil} label={texts.edit(name)} onClick={() => setEdited({ type })} />
              <IconButton
                icon={Trash2}
                label={texts.delete(name)}
                busy={deleting.isPending && deleting.variables === name}
                onClick={() => (documents > 0 ? setDoomed(name) : remove(name))}
              />
            </li>
          );
        })}
      </ul>
      <div>
        <Button small icon={Plus} onClick={() => setEdited({})}>
          {texts.newType}
        </Button>
      </div>
      {edited && <TypeDialog {...edited} onClose={() => setEdited(undefined)} />}
      {doomed !== undefined && (
        <Dialog
          title={texts.delete(doomed)}
          lead={texts.deleteTypeLead}
          action={
            <Button variant="primary" onClick={() => remove(doomed)}>
              {texts.confirmDelete}
            </Button>
          }
          onClose={() => setDoomed(undefined)}
        >
          {null}
        </Dialog>
      )}
    </Section>
  );
}

function TypeDialog({ type, onClose }: { type?: OwnType; onClose: () => void }) {
  const texts = useTexts();
  const [name, setName] = useState(type?.name ?? '');
  const [like, setLike] = useState(type?.behaves_like ?? null);
  const saving = useSettingUp((body: TypeToSave) => api.post('/api/own-types', { body }));
  return (
    <FormDialog
      title={type ? texts.edit(type.name) : texts.newType}
      lead={type ? texts.typeLead : texts.seenByAll}
      saving={saving}
      onSubmit={() => saving.mutate({ name, behaves_like: like, former_name: type?.name })}
      onClose={onClose}
    >
      <TextField
        label={texts.name}
        required
        maxLength={FILING_LIMITS.nameLength}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <SelectField
        label={texts.behavesLike}
        hint={texts.behavesHint}
        value={like ?? ''}
        onChange={({ target: { value } }) => setLike(isDocumentType(value) ? value : null)}
      >
        <option value="">{texts.asRead}</option>
        <BuiltInTypeOptions />
      </SelectField>
    </FormDialog>
  );
}
