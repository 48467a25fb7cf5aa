import { useMutation, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import type { Profile } from '#schema/household.ts';
import { useMayWrite, useMe, valuesOf } from '../accounts/index.ts';
import { api, queryClient } from '../http/index.ts';
import { Button, Form, FormError, Loaded, Section, SelectField, TextField, toast, useUiTexts } from '../ui/index.ts';
import './household.css';
import { useTexts } from './texts.ts';

const PATH = '/api/household';

const LINES = [
  { name: 'street', autoComplete: 'address-line1', maxLength: 100 },
  { name: 'postal_code', autoComplete: 'postal-code', maxLength: 12 },
  { name: 'city', autoComplete: 'address-level2', maxLength: 100 },
  { name: 'phone', autoComplete: 'tel', maxLength: 40, type: 'tel' },
  { name: 'email', autoComplete: 'email', maxLength: 254, type: 'email' },
] as const;

function profileIn(form: HTMLFormElement) {
  const values = valuesOf(form);
  const names = String(values.names).split('\n');
  return { ...values, names: names.map((name) => name.replace(/\s+/g, ' ').trim()).filter(Boolean) };
}

export function ProfileSettings() {
  const texts = useTexts();
  const query = useQuery({ queryKey: ['household'], queryFn: () => api.get<Profile>(PATH), gcTime: 0 });
  return (
    <Section card title={texts.profile} lead={texts.profileLead}>
      <Loaded query={query}>{(profile) => <ProfileForm profile={profile} />}</Loaded>
    </Section>
  );
}

function ProfileForm({ profile }: { profile: Profile }) {
  const texts = useTexts();
  const { save } = useUiTexts();
  const disabled = !useMayWrite();
  const zones = [...new Set([profile.time_zone, ...Intl.supportedValuesOf('timeZone')])].toSorted();
  const saving = useMutation({
    mutationFn: (form: HTMLFormElement) => api.patch(PATH, profileIn(form)),
    // Days and clocks follow the time zone.
    onSuccess: () => queryClient.invalidateQueries().then(() => toast({ text: texts.saved })),
  });
  return (
    <Form className="stack" onSubmit={saving.mutate}>
      <NamesField names={profile.names} disabled={disabled} />
      <div className="household-fields">
        {LINES.map((line) => (
          <TextField
            key={line.name}
            {...line}
            label={texts[line.name]}
            defaultValue={profile[line.name]}
            disabled={disabled}
          />
        ))}
        <SelectField label={texts.timeZone} name="time_zone" defaultValue={profile.time_zone} disabled={disabled}>
          {zones.map((zone) => (
            <option key={zone} translate="no">
              {zone}
            </option>
          ))}
        </SelectField>
      </div>
      <FormError error={saving.error} />
      {!disabled && (
        <div className="row end">
          <Button type="submit" busy={saving.isPending}>
            {save}
          </Button>
        </div>
      )}
    </Form>
  );
}

function NamesField({ names, disabled }: { names: string[]; disabled: boolean }) {
  const texts = useTexts();
  const id = useId();
  const ownName = useMe()?.user.name;
  return (
    <div className="form-field">
      <label className="form-label" htmlFor={id}>
        {texts.names}
      </label>
      <textarea
        id={id}
        className="input household-names"
        name="names"
        aria-describedby={`${id}-hint`}
        defaultValue={names.join('\n') || (disabled ? '' : ownName)}
        disabled={disabled}
      />
      <p id={`${id}-hint`} className="small soft">
        {texts.namesHint}
      </p>
    </div>
  );
}
