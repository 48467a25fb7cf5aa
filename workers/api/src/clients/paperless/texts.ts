import type { Localized } from '#schema/language/language.ts';

export const INBOX_NAME: Localized = { de: 'Offene Fragen', en: 'Open questions' };
export const TOKEN_NAME: Localized = { de: 'App für paperless-ngx', en: 'App for paperless-ngx' };
