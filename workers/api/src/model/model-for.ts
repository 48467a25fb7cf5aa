import { createModel, failingModel } from './create-model.ts';
import { endpointFromEnvironment } from './endpoint.ts';
import { ModelFailure } from './failure.ts';
import type { Model } from './model.ts';

/** The household's model, or null if the built-in engines do the work. */
export async function modelFor(scope: { env: object }): Promise<Model | null> {
  const endpoint = endpointFromEnvironment(scope.env);
  if (endpoint instanceof ModelFailure) return failingModel(endpoint);
  return endpoint && createModel(endpoint);
}
