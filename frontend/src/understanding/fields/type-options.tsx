import { useQuery } from '@tanstack/react-query';
import { DOCUMENT_TYPES } from '#schema/documents/vocabulary.ts';
import { useLanguage } from '../../language/index.ts';
import { api } from '../../platform/http/index.ts';
import { useTexts } from './texts.ts';

export const useOwnTypes = () =>
  useQuery({
    queryKey: ['documents', 'own-types'],
    queryFn: async ({ signal }) => (await api.get('/api/own-types', { signal })).items,
  });

export function BuiltInTypeOptions() {
  const language = useLanguage();
  return Object.entries(DOCUMENT_TYPES).map(([type, name]) => (
    <option key={type} value={type}>
      {name[language]}
    </option>
  ));
}

/** For a `select`: the built-in types, and then the household's own. */
export function TypeOptions() {
  const texts = useTexts();
  const own = useOwnTypes().data ?? [];
  return (
    <>
      <BuiltInTypeOptions />
      {own.length > 0 && (
        <optgroup label={texts.ownTypes}>
          {own.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </>
  );
}
