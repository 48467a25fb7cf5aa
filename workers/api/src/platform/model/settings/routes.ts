import { modelChoiceSchema, modelSettingsSchema } from '#schema/platform/model.ts';
import { createRouter, errors, json, jsonBody } from '../../http/index.ts';
import { describeSettings, endpointChosen, requireFreeChoice } from './choose.ts';
import { forgetEndpoint, storeEndpoint } from './store.ts';

const tags = ['Model'];
const path = '/api/model';
const settings = { 200: json(modelSettingsSchema, 'What is set now. The key is never shown.'), ...errors };

export const modelRoutes = createRouter()
  .openapi(
    { tags, method: 'get', path, summary: 'Which language model gets text, if any', responses: settings },
    async (context) => context.json(await describeSettings(context.var.scope), 200),
  )
  .openapi(
    {
      tags,
      method: 'put',
      path,
      summary: "Choose the household's language model (owner only)",
      request: { body: jsonBody(modelChoiceSchema) },
      responses: settings,
    },
    async (context) => {
      const { scope } = context.var;
      await storeEndpoint(scope, await endpointChosen(scope, context.req.valid('json')));
      return context.json(await describeSettings(scope), 200);
    },
  )
  .openapi(
    { tags, method: 'delete', path, summary: 'Go back to the built-in engines (owner only)', responses: settings },
    async (context) => {
      const { scope } = context.var;
      requireFreeChoice(scope);
      await forgetEndpoint(scope);
      return context.json(await describeSettings(scope), 200);
    },
  );
