import type { HonoRequest } from 'hono';
import { HTTPException } from 'hono/http-exception';

/** paperless-ngx takes JSON and forms alike. */
export const bodyOf = (request: HonoRequest): Promise<unknown> =>
  (request.header('content-type')?.includes('form') ? request.parseBody() : request.json()).catch((cause: unknown) => {
    throw cause instanceof SyntaxError || cause instanceof TypeError ? new HTTPException(400, { cause }) : cause;
  });
