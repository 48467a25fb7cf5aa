import type { Language } from '#schema/language.ts';
import { answerFromField } from './field-answer.ts';
import { answerByQuoting } from './quoting/quote-answer.ts';
import type { Retrieval } from './retrieve.ts';
import type { BuiltInAnswer } from './types.ts';

/** Null when the papers do not say. */
export function composeAnswer(retrieval: Retrieval, language: Language): BuiltInAnswer | null {
  const fromField = answerFromField(retrieval, language);
  return fromField?.isSure ? fromField : (answerByQuoting(retrieval, language) ?? fromField);
}
