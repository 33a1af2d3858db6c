import { apiTypesOf, AppModule } from '@sandtable/api/testing';
import { accessRuleOf } from '@sandtable/server-identity/testing';
import { declaredUnder, specOf, type OperationSpec } from '@sandtable/server-platform';
import { until, type Client, type Feed } from '@sandtable/test-kit';
import { DUEL } from '@sandtable/test-kit/server';
import {
  buildSchema,
  getNamedType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isUnionType,
  getNullableType,
  type GraphQLField,
  type GraphQLInputType,
} from 'graphql';
import type { Type } from '@nestjs/common';
import type { Request } from './table';

export interface Operation {
  /** A root field of the schema, or a route. */
  name: string;
  /** What the table of scopes calls it. */
  id: string;
  /** A mutation, or a route whose method is not GET. */
  isChange: boolean;
  isDeclared: boolean;
  /** Sends it with arguments that name nothing, and gives the code of whatever refuses it. */
  knock(client: Client): Promise<string | undefined>;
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
  fields = '__typename',
): string {
  const used = args.filter((argument) => argument.name in given);
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const variables = list(used.map((each) => `$${each.name}: ${each.type}`));
  const selection = isLeafType(getNamedType(type)) ? '' : `{ ${fields} }`;
  return `${root} ${variables} { ${name} ${list(used.map((each) => `${each.name}: $${each.name}`))} ${selection} }`;
}

function leastValueOf(wanted: GraphQLInputType): unknown {
  const type = getNullableType(wanted);
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0]!.name;
  if (!isInputObjectType(type)) return { Int: 1, Float: 1, Boolean: false }[String(type)] ?? 'x';
  const fields = Object.values(type.getFields());
  return type.isOneOf ? { [fields[0]!.name]: leastValueOf(fields[0]!.type) } : leastValuesOf(fields);
}

function leastValuesOf(fields: readonly { name: string; type: GraphQLInputType }[]): Record<string, unknown> {
  const required = fields.filter(({ type }) => isNonNullType(type));
  return Object.fromEntries(required.map(({ name, type }) => [name, leastValueOf(type)]));
}

/** A row must give its feed something to send: silence cannot be told from a refusal that is on its way. */
async function firstOf(feed: Feed): Promise<{ value: any; errors: any[] }> {
  await until(() => feed.items.length + feed.errors.length > 0 || feed.ended);
  feed.stop();
  return { value: feed.items[0], errors: feed.errors };
}

function graphqlOperation(
  root: string,
  field: GraphQLField<unknown, unknown>,
  isDeclared: boolean,
): Operation {
  async function answerTo(client: Client, document: string, args: Record<string, unknown>) {
    if (root === 'subscription') return firstOf(client.subscribe(document, args));
    const { body } = await client.graphql(document, args);
    return { value: body.data?.[field.name], errors: (body.errors ?? []) as any[] };
  }
  async function send(client: Client, { args = {} }: Request): Promise<string> {
    const { value, errors } = await answerTo(client, documentFor(root, field, args), args);
    if (errors.length > 0)
      return REFUSALS.includes(errors[0].extensions?.kind) ? 'refused' : errors[0].message;
    return isUnionType(getNamedType(field.type)) && REFUSALS.includes(value?.__typename)
      ? 'refused'
      : 'allowed';
  }
  async function knock(client: Client): Promise<string | undefined> {
    const args = leastValuesOf(field.args);
    const type = getNamedType(field.type);
    const canFail = isUnionType(type) && type.getTypes().some(({ name }) => REFUSALS.includes(name));
    const { value, errors } = await answerTo(
      client,
      documentFor(root, field, args, canFail ? '... on Failure { code }' : undefined),
      args,
    );
    return errors[0]?.extensions?.code ?? value?.code;
  }
  return { name: field.name, id: field.name, isChange: root === 'mutation', isDeclared, send, knock };
}

function restOperation(
  id: string,
  { method, path, isStream }: OperationSpec,
  isDeclared: boolean,
): Operation {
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
  async function knock(client: Client): Promise<string | undefined> {
    return (await client.send(method, path.replace(/:\w+/g, 'x'), method === 'GET' ? undefined : '{}')).body
      ?.code;
  }
  return { name: `${method} ${path}`, id, isChange: method !== 'GET', isDeclared, send, knock };
}

/** Every root field of the schema and every route of every controller, however it was declared. */
export function allOperations(): Operation[] {
  const schema = buildSchema(apiTypesOf([DUEL]).sdl);
  const roots = {
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  };
  const declared = handlersOf(declaredUnder<Type>(AppModule, 'providers'))
    .filter(([, handler]) => accessRuleOf(handler))
    .map(([name, handler]) => {
      const root = Reflect.getMetadata('graphql:resolver_type', handler);
      return `${root} ${Reflect.getMetadata('graphql:resolver_name', handler) ?? name}`.toLowerCase();
    });
  const fields = Object.entries(roots).flatMap(([root, type]) =>
    Object.values(type!.getFields()).map((field) =>
      graphqlOperation(root, field, declared.includes(`${root} ${field.name}`.toLowerCase())),
    ),
  );
  const routes = handlersOf(declaredUnder<Type>(AppModule, 'controllers'))
    .filter(([name, handler]) => name !== 'constructor' && Reflect.hasMetadata('path', handler))
    .map(([name, handler]) => {
      const spec = specOf(handler) ?? { method: 'GET', path: Reflect.getMetadata('path', handler) };
      return restOperation(name, spec as OperationSpec, Boolean(accessRuleOf(handler)));
    });
  return [...fields, ...routes];
}
