import { FAILURES } from '@sandtable/server-platform';
import {
  buildSchema,
  getNamedType,
  isLeafType,
  isUnionType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import { readFileSync } from 'node:fs';
import { MAY_BE_SILENT, OPERATION_ID, type Request } from './raw-client';

export type Fields = Record<string, unknown>;

export interface Payload {
  query: string;
  variables?: unknown;
}

let schema: GraphQLSchema | undefined;
const documents = new Map<string, string>();

export const isFailure = (typename: unknown): boolean => Object.hasOwn(FAILURES, String(typename));

/** Every field that needs no argument, down to this depth. Of a failure, its sentence. */
function selectionOf(type: GraphQLNamedType, depth: number): string {
  if (isLeafType(type)) return '';
  if (isUnionType(type)) {
    const members = type.getTypes().filter((member, _, all) => all.length < 8 || isFailure(member.name));
    const parts = members.map(
      (member) =>
        `... on ${member.name} ${isFailure(member.name) ? '{ message }' : selectionOf(member, depth)}`,
    );
    return `{ __typename ${parts.join(' ')} }`;
  }
  const fields = Object.values((type as GraphQLObjectType).getFields())
    .filter((field) => field.args.length === 0 && (depth > 0 || isLeafType(getNamedType(field.type))))
    .filter((field) => !isUnionType(getNamedType(field.type)))
    .map((field) => `${field.name} ${selectionOf(getNamedType(field.type), depth - 1)}`);
  return `{ __typename ${fields.join(' ')} }`;
}

function rootField(name: string): [string, GraphQLField<unknown, unknown>] {
  schema ??= buildSchema(readFileSync('schemas/schema.graphql', 'utf8'));
  for (const root of [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]) {
    const field = root?.getFields()[name];
    if (root && field) return [root.name.toLowerCase(), field];
  }
  throw new Error(`The schema has no operation ${name}.`);
}

/** A document for one root field, with a variable for each of its arguments. */
export function documentOf(name: string, depth = 0): string {
  const key = `${name} ${depth}`;
  if (!documents.has(key)) {
    const [root, { args, type }] = rootField(name);
    const list = (items: string[]): string => (items.length > 0 ? `(${items.join(', ')})` : '');
    const variables = args.map(
      (each) =>
        `$${each.name}: ${each.defaultValue === undefined ? each.type : String(each.type).replace(/!$/, '')}`,
    );
    const values = args.map((each) => `${each.name}: $${each.name}`);
    const selection = selectionOf(getNamedType(type), depth);
    documents.set(key, `${root} ${list(variables)} { ${name}${list(values)} ${selection} }`);
  }
  return documents.get(key) as string;
}

/** `route` is such as `POST /battles`. A body that is neither text nor bytes is sent as JSON. */
export function rest(token: string | undefined, route: string, body?: unknown): Request {
  const [method = '', path] = route.split(' ');
  const isRaw = typeof body === 'string' || body instanceof Uint8Array;
  return { method, path: `/api/v1${path}`, token, body: isRaw ? body : JSON.stringify(body) };
}

export function graphql(token: string | undefined, payload: Payload): Request {
  return { method: 'POST', path: '/graphql', token, body: JSON.stringify(payload) };
}

export function operation(token: string | undefined, name: string, variables: unknown = {}): Request {
  return graphql(token, { query: documentOf(name), variables });
}

export function overSocket(token: string | undefined, payload: Payload): Request {
  const path = payload.query.includes('subscription') ? MAY_BE_SILENT : '/graphql';
  return {
    method: 'SOCKET',
    path,
    token,
    body: JSON.stringify({ id: OPERATION_ID, type: 'subscribe', payload }),
  };
}
