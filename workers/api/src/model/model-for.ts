import { oncePerScope, type Scope } from '../http/index.ts';
import { createModel, failingModel } from './create-model.ts';
import { endpointFromEnvironment } from './endpoint.ts';
import { ModelFailure } from './failure.ts';
import type { Model } from './model.ts';
import { storedEndpoint } from './settings/store.ts';

interface Wishes {
  /** Another model of the same server. */
  model?: string | null;
  wantedTokens?: number;
}

const chosenEndpoint = oncePerScope(storedEndpoint);

/** The household's model, or null if the built-in engines do the work. The environment wins over the settings. */
export async function modelFor(scope: Scope, { model, wantedTokens }: Wishes = {}): Promise<Model | null> {
  const endpoint = endpointFromEnvironment(scope.env) ?? (await chosenEndpoint(scope));
  if (endpoint instanceof ModelFailure) return failingModel(endpoint);
  return endpoint && createModel({ ...endpoint, model: model ?? endpoint.model, wantedTokens });
}
