import { z } from 'zod';
import { modelChoiceSchema, modelTestSchema } from '#schema/platform/model.ts';
import { createRouter, errors, json, jsonBody } from '../../platform/http/index.ts';
import { modelToTry } from '../../platform/model/index.ts';
import { tryModel } from './try-model.ts';

export const modelTrialRoutes = createRouter().openapi(
  {
    tags: ['Model'],
    method: 'post',
    path: '/api/model/test',
    summary: 'Try the model that is set, or a choice before it is saved, on an invented bill (owner only)',
    request: { body: jsonBody(z.object({ choice: modelChoiceSchema.optional() })) },
    responses: { 200: json(modelTestSchema, 'What worked and how well, and why the rest did not.'), ...errors },
  },
  async (context) => {
    const { scope } = context.var;
    const model = await modelToTry(scope, context.req.valid('json').choice);
    return context.json(await tryModel(model, scope.language), 200);
  },
);
