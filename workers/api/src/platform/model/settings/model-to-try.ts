import type { ModelChoice } from '#schema/platform/model.ts';
import { ApiError, requireOwner, type Scope } from '../../http/index.ts';
import { modelAt, modelFor } from '../model-for.ts';
import type { Model } from '../model.ts';
import { endpointChosen } from './choose.ts';

const NONE_SET = {
  de: 'Es ist kein Sprachmodell eingerichtet. Bitte geben Sie Adresse und Modell an.',
  en: 'No language model is set up. Please give an address and a model.',
};

/** The model of a choice that is not saved yet, or else the one that is set. Only the owner may try one. */
export async function modelToTry(scope: Scope, choice: ModelChoice | undefined): Promise<Model> {
  requireOwner(scope);
  const model = choice ? await modelAt(await endpointChosen(scope, choice)) : await modelFor(scope);
  if (!model) throw new ApiError('CONFLICT', NONE_SET, { reason: 'no_model' });
  return model;
}
