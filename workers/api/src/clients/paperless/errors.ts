import { ERROR_STATUS } from '#schema/platform/errors.ts';
import { ApiError, defineErrors, failureOf, languageOf } from '../../platform/http/index.ts';
import { PAPERLESS_LIMITS } from './limits.ts';

export const paperlessError = defineErrors({
  unknown_name: {
    code: 'INVALID_INPUT',
    de: 'Dieses Schlagwort, diesen Absender, diese Art oder dieses Feld gibt es nicht mehr. Bitte laden Sie die App neu.',
    en: 'This tag, correspondent, type or field no longer exists. Please reload the app.',
  },
  ambiguous_name: {
    code: 'INVALID_INPUT',
    de: 'Eine App kann diese beiden Namen nicht auseinanderhalten. Bitte wählen Sie den Namen in Zettelwirtschaft selbst.',
    en: 'An app cannot tell these two names apart. Please choose the name in Zettelwirtschaft itself.',
  },
  too_many_names: {
    code: 'CONFLICT',
    de: `Sie haben schon ${PAPERLESS_LIMITS.unusedNames} Namen angelegt, die kein Dokument trägt. Bitte verwenden Sie erst diese.`,
    en: `You have already made ${PAPERLESS_LIMITS.unusedNames} names that no document has. Please use those first.`,
  },
  owner_change: {
    code: 'INVALID_INPUT',
    de: 'Wer ein Dokument sieht, lässt sich nur in Zettelwirtschaft selbst ändern. Es wurde nichts gespeichert.',
    en: 'Who sees a document can only be changed in Zettelwirtschaft itself. Nothing was stored.',
  },
});

export const unsupported = (what: string): ApiError =>
  new ApiError(
    'INVALID_INPUT',
    { de: `Zettelwirtschaft unterstützt „${what}“ nicht.`, en: `Zettelwirtschaft does not support "${what}".` },
    { reason: 'unsupported' },
  );

/** Refusals of a sign-in, which paperless-ngx answers as faults of the form. */
const SIGN_IN_FAULTS = new Set<unknown>(['wrong_password', 'second_factor_needed', 'wrong_second_factor']);

/** An error as paperless-ngx words it. Apps ask for the second factor when they read this very sentence. */
export function errorReply(error: unknown, request: Request): Response {
  const { code, words, details } = failureOf(error, 'request');
  const detail = details.reason === 'second_factor_needed' ? 'MFA code is required' : words[languageOf(request)];
  const status = SIGN_IN_FAULTS.has(details.reason) ? 400 : ERROR_STATUS[code];
  const headers = new Headers(status === 401 ? { 'www-authenticate': 'Token' } : {});
  if (typeof details.retry_after === 'number') headers.set('retry-after', String(details.retry_after));
  return Response.json(status === 400 ? { non_field_errors: [detail] } : { detail }, { status, headers });
}
