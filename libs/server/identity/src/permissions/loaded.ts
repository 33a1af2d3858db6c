import { createParamDecorator, type ExecutionContext } from '@nestjs/common';

const LOADED = Symbol('loaded');

/** The REST request, or the GraphQL field's `info`: a GraphQL context is shared by all of a request's fields. */
function operationOf(context: ExecutionContext): { [LOADED]?: object } {
  return context.getArgByIndex(context.getType() === 'http' ? 0 : 3);
}

export function keepLoaded(context: ExecutionContext, loaded: object | undefined): void {
  if (loaded) operationOf(context)[LOADED] = loaded;
}

/** What this operation's permission has just read, such as its battle. It spares the handler a second query. */
export const Loaded = createParamDecorator((_data: unknown, context: ExecutionContext): object => {
  const loaded = operationOf(context)[LOADED];
  if (!loaded) throw new Error("This operation's permission loaded nothing.");
  return loaded;
});
