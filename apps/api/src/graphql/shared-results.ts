import {
  createSourceEventStream,
  execute,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { digest } from '../common/secrets';

/** For each shared event, its result as JSON under each selection that has been asked of it. */
const results = new WeakMap<object, Map<string, Promise<Buffer>>>();
/** Beyond these, a selection is executed for each subscriber, so that an event's memory has a bound. */
const SELECTIONS_PER_EVENT = 8;

/**
 * Marks a subscription's event as plain data, which reads the same to everybody who is handed this very object.
 * Each audience has objects of its own, so no result can pass from one audience to another.
 */
export function shared<Event extends object>(event: Event): Event {
  results.set(event, new Map());
  return event;
}

/** All that shapes a result, besides the event. The root field's arguments only choose the events. */
function selectionOf({ schema, document, operationName, variableValues }: ExecutionArgs): string {
  const types = new TypeInfo(schema);
  const values: unknown[] = [];
  visit(
    document,
    visitWithTypeInfo(types, {
      VariableDefinition: () => false,
      Variable({ name }) {
        const isOfRootField = types.getParentType() === schema.getSubscriptionType() && !types.getDirective();
        if (!isOfRootField) values.push({ given: variableValues?.[name.value] });
      },
    }),
  );
  return digest(JSON.stringify([document.loc?.source.body ?? document, operationName, values]));
}

async function resultOf(args: ExecutionArgs, event: unknown): Promise<Buffer> {
  return Buffer.from(JSON.stringify(await execute({ ...args, rootValue: event })));
}

function sharedResultOf(args: ExecutionArgs, selection: string, event: unknown): Promise<Buffer> {
  const known = results.get(event as object);
  const result = known?.get(selection) ?? resultOf(args, event);
  if (known && known.size < SELECTIONS_PER_EVENT) known.set(selection, result);
  return result;
}

/**
 * Like GraphQL's `subscribe`, but each result goes to `deliver` as JSON, and the iterator only tells of the end.
 * graphql-ws would serialise whatever it yielded once more for each subscriber.
 */
export async function subscribeShared(
  args: ExecutionArgs,
  deliver: (json: Buffer) => Promise<void>,
): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source[Symbol.asyncIterator]();
  const selection = selectionOf(args);
  const DONE = { done: true, value: undefined } as const;
  const iterator: AsyncIterableIterator<never> = {
    [Symbol.asyncIterator]: () => iterator,
    async next() {
      for (let step = await events.next(); !step.done; step = await events.next()) {
        await deliver(await sharedResultOf(args, selection, step.value));
      }
      return DONE;
    },
    async return() {
      await events.return?.();
      return DONE;
    },
  };
  return iterator;
}
