import {
  defaultFieldResolver,
  getArgumentValues,
  GraphQLError,
  isObjectType,
  locatedError,
  OperationTypeNode,
  responsePathAsArray,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type ExecutionArgs,
  type ExecutionResult,
  type FieldNode,
  type GraphQLAbstractType,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type ResponsePath,
} from 'graphql';
import { buildExecutionContext, buildResolveInfo, type ExecutionContext } from 'graphql/execution/execute.js';
import type { Allowance } from '../fairness/allowance';
import type { OperationContext } from './context';
import { Plan, type PlannedField, type Shape } from './plans';

type Fields = Record<string, unknown>;

/** Quotes, a colon, a comma and a short value. */
const BYTES_AROUND_VALUE = 6;
/** An alias may be `__proto__`. V8 would keep objects with no prototype at all as slow dictionaries. */
const NO_FIELDS = Object.create(null) as object;

const isPromise = (value: unknown): value is Promise<unknown> =>
  typeof value === 'object' && typeof (value as Promise<unknown> | null)?.then === 'function';

const nameOf = ({ parent, definition }: PlannedField): string => `${parent.name}.${definition.name}`;

async function whenSettled(answer: Fields): Promise<Fields> {
  const values = await Promise.all(Object.values(answer));
  Object.keys(answer).forEach((key, index) => (answer[key] = values[index]));
  return answer;
}

/** Builds one answer. It counts every value, and before anything that has parts it may wait for a turn. */
class Execution {
  constructor(
    private readonly context: ExecutionContext,
    private readonly plan: Plan,
    private readonly allowance: Allowance,
  ) {}

  async data(): Promise<Fields> {
    const { operation, rootValue } = this.context;
    const fields = this.plan.rootFields(this.context);
    if (operation.operation !== OperationTypeNode.MUTATION) return this.object(fields, rootValue, undefined);
    const answer = Object.create(NO_FIELDS) as Fields;
    for (const field of fields) answer[field.key] = await this.field(field, rootValue, undefined);
    return answer;
  }

  private object(fields: PlannedField[], source: unknown, path?: ResponsePath): Fields | Promise<Fields> {
    const answer = Object.create(NO_FIELDS) as Fields;
    let isPending = false;
    try {
      for (const field of fields) {
        const value = this.field(field, source, path);
        answer[field.key] = value;
        isPending ||= value instanceof Promise;
      }
    } catch (error) {
      if (!isPending) throw error;
      return whenSettled(answer).finally(() => Promise.reject(error));
    }
    return isPending ? whenSettled(answer) : answer;
  }

  private field(field: PlannedField, source: unknown, prev: ResponsePath | undefined): unknown {
    const { key, shape } = field;
    const path = { prev, key, typename: field.parent.name };
    this.allowance.spend(1, key.length + BYTES_AROUND_VALUE);
    const pause = shape.kind === 'leaf' ? undefined : this.pauseBefore(field);
    let value: unknown;
    try {
      value = pause ? pause.then(() => this.resolve(field, source, path)) : this.resolve(field, source, path);
    } catch (error) {
      return this.fail(field, shape, path, error);
    }
    return this.valueOrNull(field, shape, path, value);
  }

  /** Introspection is no lookup, so a burst of it would otherwise all begin at once. */
  private pauseBefore({ definition }: PlannedField): Promise<void> | undefined {
    const isIntrospection = definition === SchemaMetaFieldDef || definition === TypeMetaFieldDef;
    return isIntrospection ? this.allowance.turnToBuild() : this.allowance.pace();
  }

  private resolve(field: PlannedField, source: unknown, path: ResponsePath): unknown {
    const { definition, nodes } = field;
    if (field.isPlain) {
      const value = (source as Fields | undefined)?.[definition.name];
      if (typeof value !== 'function') return value;
    }
    const { variableValues, contextValue } = this.context;
    const args = getArgumentValues(definition, nodes[0] as FieldNode, variableValues);
    return (definition.resolve ?? defaultFieldResolver)(source, args, contextValue, this.infoOf(field, path));
  }

  private valueOrNull(field: PlannedField, shape: Shape, path: ResponsePath, given: unknown): unknown {
    try {
      const value = isPromise(given)
        ? Promise.resolve(given).then((settled) => this.value(field, shape, path, settled))
        : this.value(field, shape, path, given);
      return value instanceof Promise ? value.catch((error) => this.fail(field, shape, path, error)) : value;
    } catch (error) {
      return this.fail(field, shape, path, error);
    }
  }

  /** An error makes the nearest value null that may be. */
  private fail({ nodes }: PlannedField, { isRequired }: Shape, path: ResponsePath, cause: unknown): null {
    const error = locatedError(cause, nodes, responsePathAsArray(path));
    if (isRequired) throw error;
    this.context.collectedErrors.add(error, path);
    return null;
  }

  private value(field: PlannedField, shape: Shape, path: ResponsePath, value: unknown): unknown {
    if (typeof value === 'string') this.allowance.spend(0, value.length);
    // So that an answer which its last value took past the limit does not finish.
    if (this.allowance.isOver) return this.allowance.pace();
    if (value === null || value === undefined) {
      if (shape.isRequired) throw new Error(`Cannot return null for non-nullable field ${nameOf(field)}.`);
      return null;
    }
    if (value instanceof Error) throw value;
    if (shape.kind === 'leaf') return shape.of.serialize(value);
    if (shape.kind === 'list') {
      if (typeof value !== 'object' || !(Symbol.iterator in value))
        throw new GraphQLError(`Expected Iterable, but did not find one for field "${nameOf(field)}".`);
      const items = Array.isArray(value) ? value : [...(value as Iterable<unknown>)];
      return this.list(field, shape.of, path, items, []);
    }
    const type = shape.kind === 'object' ? shape.of : this.typeOf(field, shape.of, path, value);
    return this.object(this.plan.fieldsBelow(this.context, field, type), value, path);
  }

  /** After a pause it goes on from the first item that `answer` lacks. */
  private list(
    field: PlannedField,
    shape: Shape,
    prev: ResponsePath,
    items: readonly unknown[],
    answer: unknown[],
    isPending = false,
  ): unknown[] | Promise<unknown[]> {
    while (answer.length < items.length) {
      const pause = this.allowance.pace();
      if (pause) return pause.then(() => this.list(field, shape, prev, items, answer, isPending));
      this.allowance.spend(1, 1);
      const key = answer.length;
      const item = this.valueOrNull(field, shape, { prev, key, typename: undefined }, items[key]);
      answer.push(item);
      if (!(item instanceof Promise)) continue;
      isPending = true;
      // It may fail before anything waits for it.
      item.catch(() => undefined);
    }
    return isPending ? Promise.all(answer) : answer;
  }

  private typeOf(
    field: PlannedField,
    type: GraphQLAbstractType,
    path: ResponsePath,
    value: unknown,
  ): GraphQLObjectType {
    const { schema, contextValue } = this.context;
    const name = type.resolveType?.(value, contextValue, this.infoOf(field, path), type);
    const member = typeof name === 'string' ? schema.getType(name) : undefined;
    if (isObjectType(member) && schema.isSubType(type, member)) return member;
    throw new GraphQLError(`The value of "${nameOf(field)}" is no member of "${type.name}".`);
  }

  private infoOf({ definition, nodes, parent }: PlannedField, path: ResponsePath): GraphQLResolveInfo {
    return buildResolveInfo(this.context, definition, nodes, parent, path);
  }
}

/**
 * Like GraphQL's `execute`, for a valid document, but under the answer's allowance and from a kept plan.
 * Each union and interface needs a `resolveType` that answers at once, as `withTypeResolvers` gives it.
 */
export async function execute(
  args: ExecutionArgs & { contextValue: Pick<OperationContext, 'allowance'> },
): Promise<ExecutionResult> {
  const context = buildExecutionContext(args);
  if (!('schema' in context)) return { errors: context };
  const { collectedErrors } = context;
  let data: Fields | null = null;
  try {
    data = await new Execution(context, Plan.of(args.document, context), args.contextValue.allowance).data();
  } catch (error) {
    collectedErrors.add(error as GraphQLError, undefined);
  }
  return collectedErrors.errors.length > 0 ? { errors: collectedErrors.errors, data } : { data };
}
