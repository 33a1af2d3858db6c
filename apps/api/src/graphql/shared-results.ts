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
import { rendered } from '../common/shared-events';

export interface Delivering extends ExecutionArgs {
  /** Sends one result. The next is not read until it has. */
  deliver: (json: Buffer) => Promise<void>;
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

/**
 * Like GraphQL's `subscribe`, but each result goes to `deliver` as JSON, and the iterator only tells of the end.
 * graphql-ws would serialise whatever it yielded once more for each subscriber.
 */
export async function subscribeShared({
  deliver,
  ...args
}: Delivering): Promise<AsyncIterableIterator<never> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source[Symbol.asyncIterator]();
  const selection = selectionOf(args);
  const DONE = { done: true, value: undefined } as const;
  const iterator: AsyncIterableIterator<never> = {
    [Symbol.asyncIterator]: () => iterator,
    async next() {
      for (let step = await events.next(); !step.done; step = await events.next()) {
        const event: unknown = step.value;
        await deliver(await rendered(event, selection, () => resultOf(args, event)));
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
