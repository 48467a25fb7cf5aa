export { ModelFailure } from './errors.ts';
export { fillPrompt, type PromptBlock } from './fill-prompt.ts';
export type { Model, ModelCall, Prompt } from './model.ts';
export { modelFor } from './model-for.ts';
export { modelToTry } from './settings/model-to-try.ts';
export { modelRoutes } from './settings/routes.ts';
