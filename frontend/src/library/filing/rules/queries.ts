import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Document } from '#schema/documents/documents.ts';
import type { Rule, RuleConditions, RuleDraft } from '#schema/library/rules.ts';
import { api, queryClient } from '../../../platform/http/index.ts';

/** Under `documents`, because rules follow a tag or issuer that is renamed. */
const KEY = ['documents', 'rules'];
const refresh = () => queryClient.invalidateQueries({ queryKey: KEY });

export const useRules = () => useQuery({ queryKey: KEY, queryFn: async () => (await api.get('/api/rules')).items });

export const usePreview = (conditions: RuleConditions) =>
  useQuery({
    queryKey: ['documents', 'rule-preview', conditions],
    queryFn: ({ signal }) => api.post('/api/rules/preview', { body: { conditions }, signal }),
    enabled: Object.keys(conditions).length > 0,
    placeholderData: keepPreviousData,
  });

/** Only a paper that somebody has filed is asked about. */
export const useOffer = ({ id, revision, tags, own_values: values, fields, visibility }: Document) =>
  useQuery({
    queryKey: [...KEY, 'offer', id, revision],
    queryFn: async ({ signal }) => (await api.get('/api/documents/{id}/rule-offer', { path: { id }, signal })).offer,
    enabled: tags.length + values.length > 0 || fields.type?.origin === 'user' || visibility === 'private',
  });

export async function saveRule({ id, ...body }: RuleDraft & { id?: string }): Promise<Rule> {
  const rule = await (id ? api.put('/api/rules/{id}', { path: { id }, body }) : api.post('/api/rules', { body }));
  void refresh();
  return rule;
}

export const deleteRule = ({ id }: Rule) => api.delete('/api/rules/{id}', { path: { id } }).then(refresh);

export const applyRule = ({ id }: Rule) => api.post('/api/rules/{id}/apply', { path: { id } });
