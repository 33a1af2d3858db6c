import {
  defaultFieldResolver,
  getNullableType,
  introspectionTypes,
  isLeafType,
  isListType,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLNamedType,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';
import type { Allowance } from '../fairness/allowance';
import type { OperationContext } from './context';

/** The schema is also run with no context, to describe it. */
type Context = OperationContext | undefined;
type Field = GraphQLField<unknown, Context>;
type Resolver = GraphQLFieldResolver<unknown, Context>;
type Meter = (value: unknown, allowance: Allowance) => unknown;

/** Quotes, a colon, a comma and a short value. */
const BYTES_AROUND_VALUE = 6;
/** So that an answer has few lookups, and few errors of theirs. */
const VALUES_OF_LOOKUP = 200;
const ORDER = 'giveOrder';

const meterLeaf: Meter = (value, allowance) => {
  if (typeof value === 'string') allowance.spend(0, value.length);
  // Only so that an answer which its last value took past the limit does not finish.
  return allowance.isOver ? allowance.pace() : value;
};

/** graphql-js completes each item before it takes the next. After a pause they are promises, which settle in order. */
function* paced(items: readonly unknown[], meter: Meter, allowance: Allowance): Generator<unknown> {
  const metered = (item: unknown): unknown => (allowance.spend(1, 1), meter(item, allowance));
  const inTurn = (item: unknown): unknown => allowance.pace()?.then(() => metered(item)) ?? metered(item);
  let previous: Promise<unknown> | undefined;
  for (const item of items) {
    const next = previous ? previous.then(() => inTurn(item)) : inTurn(item);
    if (next instanceof Promise) previous = next;
    yield next;
    if (allowance.isOver) return yield allowance.pace();
  }
}

function meterOf(type: GraphQLOutputType): Meter {
  const nullable = getNullableType(type);
  if (!isListType(nullable)) return isLeafType(nullable) ? meterLeaf : (value) => value;
  const meter = meterOf(nullable.ofType);
  return (value, allowance) =>
    Array.isArray(value) && value.length > 0 ? paced(value, meter, allowance) : value;
}

/** Counts the field's name and value. Before anything that has parts, it may wait for a turn. */
function meter(field: Field): void {
  const { resolve = defaultFieldResolver, type } = field;
  const [meterValue, isLeaf] = [meterOf(type), isLeafType(getNullableType(type))];
  const metered = (value: unknown, allowance: Allowance): unknown =>
    value instanceof Promise
      ? value.then((settled) => meterValue(settled, allowance))
      : meterValue(value, allowance);
  field.resolve = (source, args, context, info) => {
    const allowance = context?.allowance;
    if (!allowance) return resolve(source, args, context, info);
    allowance.spend(1, (info.path.key as string).length + BYTES_AROUND_VALUE);
    const pause = isLeaf ? undefined : allowance.pace();
    return metered(
      pause ? pause.then(() => resolve(source, args, context, info)) : resolve(source, args, context, info),
      allowance,
    );
  };
}

function asLookup(resolve: Resolver, isMutation = false): Resolver {
  return (source, args, context, info) => {
    const { allowance } = context as OperationContext;
    const work = (): unknown => {
      if (isMutation) allowance.mutationsRun.push(info.path.key as string);
      return resolve(source, args, context, info);
    };
    allowance.spend(VALUES_OF_LOOKUP, 0);
    return allowance.lookUp(work, info.fieldName === ORDER);
  };
}

const fieldsOf = (type: GraphQLNamedType): Field[] =>
  isObjectType(type) ? Object.values(type.getFields()) : [];

/** For the root fields that are no lookups. A burst of them would otherwise all begin at once. */
function beginInTurn(field: Field): void {
  const resolve = field.resolve as Resolver;
  field.resolve = (source, args, context, info) => {
    const pause = context?.allowance.turnToBuild();
    return pause
      ? pause.then(() => resolve(source, args, context, info))
      : resolve(source, args, context, info);
  };
}

// Every schema shares these, so they are changed once.
[SchemaMetaFieldDef, TypeMetaFieldDef].forEach(beginInTurn);
[SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef, ...introspectionTypes.flatMap(fieldsOf)].forEach(
  meter,
);

/** Puts every field under the answer's allowance. One with a resolver of its own is a lookup, and is marked so. */
export function withFieldsMetered(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (introspectionTypes.includes(type)) continue;
    for (const field of fieldsOf(type)) {
      if (field.subscribe) field.subscribe = asLookup(field.subscribe);
      else if (field.resolve) {
        field.resolve = asLookup(field.resolve, type === schema.getMutationType());
        field.extensions = { ...field.extensions, isLookup: true };
      }
      meter(field);
    }
  }
  return schema;
}
