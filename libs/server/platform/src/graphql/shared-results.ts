import {
  createSourceEventStream,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { digest } from '../secrets/secrets';
import type { Renderings } from '../subscriptions/renderings';
import type { OperationContext } from './context';
import { execute } from './execution';

export interface Delivering extends ExecutionArgs {
  contextValue: OperationContext;
  query: string;
  /** Sends one result. The next is not read until it has. */
  deliver: (json: Buffer[]) => Promise<void>;
}

/** All that shapes a result, besides the event. The root field's arguments only choose the events. */
function selectionOf(
  query: string,
  { schema, document, operationName, variableValues }: ExecutionArgs,
): string {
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
  return digest(JSON.stringify([query, operationName, values]));
}

/**
 * Like GraphQL's `subscribe`, but each result goes to `deliver` as JSON, and the iterator only tells of the end.
 * graphql-ws would serialise whatever it yielded once more for each subscriber.
 */
export async function subscribeShared(
  { deliver, query, ...args }: Delivering,
  renderings: Renderings,
): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const { allowance } = args.contextValue;
  const source = await allowance.unlessRefused(() => createSourceEventStream(args));
  if (!(Symbol.asyncIterator in source)) {
    allowance.end();
    return source;
  }
  allowance.finishBuilding();
  const events = source[Symbol.asyncIterator]();
  const selection = selectionOf(query, args);
  const DONE = { done: true, value: undefined } as const;

  async function deliverAll(): Promise<void> {
    for (let step = await events.next(); !step.done; step = await events.next()) {
      const rootValue: unknown = step.value;
      const json = await renderings.of(allowance, rootValue, selection, (own) => {
        // Nest resolves an event only with the very context that subscribed.
        args.contextValue.allowance = own;
        return execute({ ...args, rootValue });
      });
      if (!allowance.isOver) await deliver(json);
    }
  }

  let leave = (): void => undefined;
  const left = new Promise<void>((resolve) => (leave = resolve));
  async function stop(): Promise<typeof DONE> {
    allowance.end();
    leave();
    await events.return?.();
    return DONE;
  }

  const iterator: AsyncIterableIterator<never> = {
    [Symbol.asyncIterator]: () => iterator,
    next: () =>
      Promise.race([allowance.unlessRefused(deliverAll), left])
        .finally(stop)
        .then(() => DONE),
    return: stop,
  };
  return iterator;
}
