import type { JsonSchema } from '@sandtable/server-platform';
import type { z } from 'zod';
import { PAYLOADS } from './messages/payloads';

const HEADERS = {
  'webhook-id': 'The same in every attempt at one delivery.',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970.',
  'webhook-signature': 'By the Standard Webhooks scheme. There are two for a day after a new secret.',
};

/** The `webhooks` section of the OpenAPI document: the requests that the server makes. */
export function webhookRequestsOf(describe: (schema: z.ZodType) => JsonSchema): JsonSchema {
  const parameters = Object.entries(HEADERS).map(([name, description]) => ({
    name,
    in: 'header',
    description,
    required: true,
    schema: { type: 'string' },
  }));
  const requests = Object.entries(PAYLOADS).map(([event, payload]): [string, JsonSchema] => [
    payload.shape.type.value,
    {
      post: {
        operationId: `${event}Event`,
        summary: payload.description,
        security: [],
        parameters,
        requestBody: { required: true, content: { 'application/json': { schema: describe(payload) } } },
        responses: {
          '2XX': { description: 'Delivered.' },
          410: { description: 'Pauses the webhook.' },
          default: { description: 'It is tried again later, or when `Retry-After` says.' },
        },
      },
    },
  ]);
  return Object.fromEntries(requests);
}
