import { buildSchema, getNamedType, isLeafType, isUnionType, type GraphQLField } from 'graphql';
import { CONTROLLERS, PROVIDERS } from '../../features';
import { apiTypesOf } from '../../graphql/api-types';
import { specOf, type OperationSpec } from '../../rest/operation';
import type { Client, Feed } from '../../testing/client';
import { DUEL, until } from '../../testing/test-server';
import { permissionsOf } from '../allow';
import type { Request } from './table';

export interface Operation {
  /** A root field of the schema, or a route. */
  name: string;
  isDeclared: boolean;
  /** `allowed`, `refused`, or what went wrong with the request. */
  send(client: Client, request: Request): Promise<string>;
}

const REFUSALS = ['Forbidden', 'NotFound'];

function handlersOf(classes: unknown[]): [string, object][] {
  return classes
    .filter((each) => typeof each === 'function')
    .flatMap(({ prototype }) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    .flatMap(([name, { value }]) => (typeof value === 'function' ? [[name, value] as [string, object]] : []));
}

function documentFor(
  root: string,
  { name, args, type }: GraphQLField<unknown, unknown>,
  given: object,
): string {
  const used = args.filter((argument) => argument.name in given);
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const variables = list(used.map((each) => `$${each.name}: ${each.type}`));
  const selection = isLeafType(getNamedType(type)) ? '' : '{ __typename }';
  return `${root} ${variables} { ${name} ${list(used.map((each) => `${each.name}: $${each.name}`))} ${selection} }`;
}

/** A feed with nothing to send yet is known to have started by a later refusal on the same socket. */
async function firstOf(client: Client, feed: Feed): Promise<{ value: any; errors: any[] }> {
  const hasSpoken = ({ items, errors, ended }: Feed) => items.length + errors.length > 0 || ended;
  for (let round = 0; round < 3 && !hasSpoken(feed); round++) {
    const marker = client.subscribe(`{ club(id: "00000000-0000-4000-8000-000000000000") { __typename } }`);
    await until(() => hasSpoken(marker));
  }
  feed.stop();
  return { value: feed.items[0], errors: feed.errors };
}

function graphqlOperation(
  root: string,
  field: GraphQLField<unknown, unknown>,
  isDeclared: boolean,
): Operation {
  async function send(client: Client, { args = {} }: Request): Promise<string> {
    const document = documentFor(root, field, args);
    const { value, errors = [] } =
      root === 'subscription'
        ? await firstOf(client, client.subscribe(document, args))
        : await client
            .graphql(document, args)
            .then(({ body }) => ({ ...body, value: body.data?.[field.name] }));
    if (errors.length > 0)
      return REFUSALS.includes(errors[0].extensions?.kind) ? 'refused' : errors[0].message;
    return isUnionType(getNamedType(field.type)) && REFUSALS.includes(value?.__typename)
      ? 'refused'
      : 'allowed';
  }
  return { name: field.name, isDeclared, send };
}

function restOperation({ method, path, isStream }: OperationSpec, isDeclared: boolean): Operation {
  async function send(
    client: Client,
    { args = {}, params, query = '', body = args['input'] }: Request,
  ): Promise<string> {
    const values: Record<string, unknown> = params ?? { id: args['battle'] ?? args['club'], ...args };
    const url = `${path.replace(/:(\w+)/g, (_whole, name) => String(values[name]))}?${query}`;
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const sent = method === 'GET' ? undefined : isRaw ? body : JSON.stringify(body);
    const { status, text } = isStream ? await client.peek(url) : await client.send(method, url, sent);
    if ([401, 403, 404].includes(status)) return 'refused';
    return status < 300 || status === 409 || status === 422 ? 'allowed' : `${status} ${text}`;
  }
  return { name: `${method} ${path}`, isDeclared, send };
}

/** Every root field of the schema and every route of every controller, however it was declared. */
export function allOperations(): Operation[] {
  const schema = buildSchema(apiTypesOf([DUEL]).sdl);
  const roots = {
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  };
  const declared = handlersOf(PROVIDERS)
    .filter(([, handler]) => permissionsOf(handler))
    .map(([name, handler]) => {
      const root = Reflect.getMetadata('graphql:resolver_type', handler);
      return `${root} ${Reflect.getMetadata('graphql:resolver_name', handler) ?? name}`.toLowerCase();
    });
  const fields = Object.entries(roots).flatMap(([root, type]) =>
    Object.values(type!.getFields()).map((field) =>
      graphqlOperation(root, field, declared.includes(`${root} ${field.name}`.toLowerCase())),
    ),
  );
  const routes = handlersOf(CONTROLLERS)
    .filter(([name, handler]) => name !== 'constructor' && Reflect.hasMetadata('path', handler))
    .map(([, handler]) => {
      const spec = specOf(handler) ?? { method: 'GET', path: Reflect.getMetadata('path', handler) };
      return restOperation(spec as OperationSpec, Boolean(permissionsOf(handler)));
    });
  return [...fields, ...routes];
}
