import type { Ruleset } from '@sandtable/battle';
import { KEY_HEADER, KEY_LIMITS, scopesInWords } from '@sandtable/server-identity';
import { webhookRequestsOf } from '@sandtable/server-notifications';
import {
  describePathParameter,
  FAILURES,
  gameTypesOf,
  jsonSchemaOfType,
  jsonSchemaOfUse,
  mistakeSchema,
  referenceTo,
  specOf,
  unwrap,
  type Direction,
  type FailureKind,
  type JsonSchema,
  type OperationSpec,
  type Payload,
  type TypeCatalogue,
} from '@sandtable/server-platform';
import { z } from 'zod';
import { ENUM_VALUES } from './enum-values';

const problemFields = {
  type: z.string().describe('Always `about:blank`: `code` names the cause.'),
  title: z.string().describe('The status in words.'),
  status: z.int().describe('The HTTP status.'),
  detail: z.string().describe('The cause, as a sentence.'),
  code: z.string().describe('A stable name for the cause.'),
};

const problemSchema = z
  .object({
    ...problemFields,
    mistakes: z.array(mistakeSchema).optional().describe('For a malformed request, the fields at fault.'),
    retryAfter: z.int().optional().describe('Seconds to wait before trying again.'),
  })
  .meta({ id: 'Problem', description: 'Why a request was not served, after RFC 9457.' });

const PROBLEMS = new Map(
  Object.entries(FAILURES).map(([kind, { schema }]) => {
    const { message, ...details } = schema.shape;
    const shape = {
      ...problemFields,
      kind: z.literal(kind).describe('Which kind of failure it is.'),
      ...details,
    };
    return [kind, z.object(shape).meta({ id: `${kind}Problem`, description: schema.description })];
  }),
);

const BATTLE_FILE = { type: 'object', description: 'A battle file, in the format `sandtable-battle/1`.' };

type Describe = (schema: z.ZodType | 'battleFile', direction: Direction) => JsonSchema;

function describerFor(catalogue: TypeCatalogue): Describe {
  return (schema, direction) =>
    schema === 'battleFile'
      ? BATTLE_FILE
      : jsonSchemaOfUse(catalogue.add(schema, { direction, prefix: '', name: '' }));
}

const IDEMPOTENCY_KEY = {
  name: KEY_HEADER,
  in: 'header',
  description: 'New for each request, and the same when you retry it. A repeat gets the first answer.',
  schema: { type: 'string', minLength: 1, maxLength: KEY_LIMITS.characters },
};

/** An order has a key of its own, in its body. */
function takesKeyHeader({ method, body }: OperationSpec): boolean {
  return method !== 'GET' && !(body instanceof z.ZodObject && 'idempotencyKey' in body.shape);
}

function parametersOf(spec: OperationSpec, describe: Describe): JsonSchema[] {
  const { path, query, isStream } = spec;
  const text = { type: 'string' };
  const resume = { name: 'Last-Event-ID', in: 'header', description: 'Stands for `after`.', schema: text };
  return [
    ...[...path.matchAll(/([\w-]+)\/:(\w+)/g)].map(([, collection = '', name = '']) => {
      const description = describePathParameter(name, collection);
      return { name, in: 'path', description, required: true, schema: text };
    }),
    ...Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, field]) => {
      const { description, ...schema } = describe(field, 'input');
      return { name, in: 'query', description, required: !unwrap(field, 'input').optional, schema };
    }),
    ...(isStream ? [resume] : []),
    ...(takesKeyHeader(spec) ? [IDEMPOTENCY_KEY] : []),
  ];
}

function problemResponses(failures: FailureKind[], describe: Describe): JsonSchema {
  const response = (description: string, schemas: JsonSchema[]): JsonSchema => ({
    description,
    content: {
      'application/problem+json': { schema: schemas.length === 1 ? schemas[0] : { oneOf: schemas } },
    },
  });
  const byStatus = failures.map((kind) => {
    const { status } = FAILURES[kind];
    const kinds = failures.filter((each) => FAILURES[each].status === status);
    const schemas = kinds.map((each) => describe(PROBLEMS.get(each) as z.ZodType, 'output'));
    return [status, response(kinds.join(' or '), schemas)] as const;
  });
  const problem = (description: string): JsonSchema => response(description, [referenceTo('Problem')]);
  return {
    ...Object.fromEntries(byStatus),
    '4XX': problem('Malformed (400), unidentified (401), too large (413) or too frequent (429).'),
    default: problem('No database, or too busy (503).'),
  };
}

function contentOf(
  payload: Payload,
  describe: (schema: z.ZodType | 'battleFile') => JsonSchema,
  jsonType = 'application/json',
): JsonSchema {
  if (payload === 'battleFile' || payload instanceof z.ZodType)
    return { [jsonType]: { schema: describe(payload) } };
  const types = 'download' in payload ? payload.download : payload.upload;
  return Object.fromEntries(types.map((type) => [type, { schema: { type: 'string' } }]));
}

function operationOf(operationId: string, spec: OperationSpec, describe: Describe): JsonSchema {
  const { summary, body, answer, isStream, status = 200 } = spec;
  const failures = new Set(spec.failures);
  if (takesKeyHeader(spec)) failures.add('Conflict');
  return {
    operationId,
    summary,
    description: scopesInWords(operationId),
    parameters: parametersOf(spec, describe),
    requestBody: body && {
      // No body is read as an empty object.
      required: !(body instanceof z.ZodType && body.safeParse({}).success),
      content: contentOf(body, (schema) => describe(schema, 'input')),
    },
    responses: {
      [status]: {
        description: isStream
          ? "Server-sent events. Each one's `id` is its number, and its `data` is this."
          : 'Success.',
        content: contentOf(
          answer,
          (schema) => describe(schema, 'output'),
          isStream ? 'text/event-stream' : undefined,
        ),
      },
      ...problemResponses([...failures], describe),
    },
  };
}

/** The OpenAPI document, from the `@Operation`s of these controllers. Each is tagged by its name, or its static `tag`. */
export function openApiOf(
  rulesets: readonly Ruleset[],
  controllers: { name: string; prototype: object; tag?: string }[],
): string {
  const { catalogue } = gameTypesOf(rulesets);
  const describe = describerFor(catalogue);
  describe(problemSchema, 'output');

  const paths: Record<string, JsonSchema> = {};
  for (const { name: controller, prototype, tag } of controllers) {
    const tags = [tag ?? controller.replace(/Controller$/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ')];
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const spec = specOf(value as object);
      if (!spec) continue;
      const methods = (paths[spec.path.replace(/:(\w+)/g, '{$1}')] ??= {});
      methods[spec.method.toLowerCase()] = { tags, ...operationOf(name, spec, describe) };
    }
  }
  const webhooks = webhookRequestsOf((schema) => describe(schema, 'output'));
  const types = [...catalogue.types.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'Sandtable',
      version: '1',
      description: 'Lengths are hundredths of an inch, and times are milliseconds since 1970.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The server that gave this document.' }],
    security: [{ bearer: [] }, {}],
    paths,
    webhooks,
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: "An API token, or a guest's or a seat's token.",
        },
      },
      schemas: Object.fromEntries(types.map((type) => [type.name, jsonSchemaOfType(type, ENUM_VALUES)])),
    },
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}
