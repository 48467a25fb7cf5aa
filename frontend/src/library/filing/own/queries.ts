import { useMutation, useQuery } from '@tanstack/react-query';
import type { OwnField } from '#schema/library/own-kinds.ts';
import { refreshDocuments } from '../../../documents/index.ts';
import { api } from '../../../platform/http/index.ts';

export const useOwnFields = () =>
  useQuery({
    queryKey: ['documents', 'own-fields'],
    queryFn: async ({ signal }) => (await api.get('/api/own-fields', { signal })).items,
  });

export const keyOfName = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

export const useOwnField = (name: string): OwnField | undefined =>
  useOwnFields().data?.find((field) => keyOfName(field.name) === keyOfName(name));

/** A change to a type or field, which papers and saved searches follow. */
export function useSettingUp<Input>(send: (input: Input) => Promise<unknown>) {
  return useMutation({
    mutationFn: send,
    onSuccess: refreshDocuments,
  });
}
