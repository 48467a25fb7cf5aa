import { showValue } from '#schema/documents/show-value.ts';
import { FIELDS } from '#schema/documents/vocabulary.ts';
import type { Language } from '#schema/language/language.ts';
import type { ModelTest } from '#schema/platform/model.ts';
import { type Model, ModelFailure } from '../../platform/model/index.ts';
import { askForProposals, isSameParty } from '../../understanding/fields/index.ts';
import { askModel } from '../ask-model.ts';
import { findFigures, statesFigure } from '../citations/figures.ts';
import { SAMPLE_DUE_DAY, SAMPLE_FIELDS, SAMPLE_QUESTIONS, SAMPLE_TEXT, SAMPLE_TEXTS, SAMPLE_TITLE } from './sample.ts';

type Check = ModelTest['checks'][number];
type Task = Check['tasks'][number];

const READING_MS = 120_000;
const document = { id: 'sample', title: SAMPLE_TITLE, fields: {} };
const passages = [
  { document_id: document.id, page: 1, start: 0, section: null, text: SAMPLE_TEXT, score: 1, document },
];

const holds = (text: string, expected: string): boolean =>
  findFigures(expected).every((figure) => statesFigure({ text, figures: findFigures(text) }, figure));

async function answer(model: Model, sample: (typeof SAMPLE_QUESTIONS)[number], language: Language): Promise<Task> {
  const question = sample.question[language];
  const sentences: { text: string; support: string }[] = [];
  let isDeclined = false;
  const request = { inquiry: { question }, passages, language, signal: new AbortController().signal };
  for await (const part of askModel(model, request)) {
    if ('declined' in part) isDeclined = true;
    if ('claim' in part) sentences.push({ ...part.claim, text: part.claim.parts.map(({ text }) => text).join('') });
  }
  const cited = sentences.flatMap(({ text, support }) => (support === 'cited' ? [text] : [])).join(' ');
  const [notInPaper, noSupport] = [SAMPLE_TEXTS.notInPaper[language], SAMPLE_TEXTS.noSupport[language]];
  return {
    name: question,
    is_right: sample.answer ? holds(cited, sample.answer) : isDeclined,
    expected: sample.answer ?? notInPaper,
    given: sentences.map(({ text }) => text).join(' ') || (isDeclined ? notInPaper : noSupport),
  };
}

const CHECKS: Record<Check['kind'], (model: Model, language: Language) => Promise<Task[]>> = {
  async stream(model, language) {
    const tasks: Task[] = [];
    for (const sample of SAMPLE_QUESTIONS) tasks.push(await answer(model, sample, language));
    return tasks;
  },

  async json(model, language) {
    const { fields, demands } = await askForProposals(model, [{ text: SAMPLE_TEXT }], READING_MS);
    const read = SAMPLE_FIELDS.map(([field, expected]): Task => {
      const given = fields[field] ?? null;
      const show = (value: string): string => showValue(field, value, language, 'EUR');
      const isRight = field === 'issuer' ? isSameParty(given ?? '', expected) : given === expected;
      return {
        name: FIELDS[field].label[language],
        is_right: isRight,
        expected: show(expected),
        given: given && show(given),
      };
    });
    const days = demands.flatMap(({ kind, when }) => (kind === 'payment' && when ? [when] : [])).join(', ');
    const name = SAMPLE_TEXTS.dueDay[language];
    return [...read, { name, is_right: holds(days, SAMPLE_DUE_DAY), expected: SAMPLE_DUE_DAY, given: days || null }];
  },
};

async function run(kind: Check['kind'], model: Model, language: Language): Promise<Check> {
  try {
    return { kind, failure: null, tasks: await CHECKS[kind](model, language) };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    return { kind, failure: { reason: error.reason, message: error.explain(language) }, tasks: [] };
  }
}

/** Has a model answer questions and read fields just as in use, but from an invented bill and no text of the household. */
export async function tryModel(model: Model, language: Language): Promise<ModelTest> {
  const began = Date.now();
  const streamed = await run('stream', model, language);
  const checks = streamed.failure ? [streamed] : [streamed, await run('json', model, language)];
  return {
    ok: checks.every(({ failure }) => !failure),
    checks,
    context_tokens: await model.contextTokens(),
    duration: (Date.now() - began) / 1000,
  };
}
