const COMPUTE = Symbol('compute');

interface Deferring {
  [COMPUTE]: () => unknown;
}

/**
 * Makes a function that adds a field to an answer, worked out only if GraphQL selects it or it becomes JSON.
 * The getter is on a prototype: V8 keeps a literal's own getter, and all that it refers to, until a full collection.
 */
export function deferredField<Name extends string>(
  name: Name,
): <Fields extends object, Value>(fields: Fields, compute: () => Value) => Fields & Record<Name, Value> {
  const prototype = {
    get [name](): unknown {
      return (this as object as Deferring)[COMPUTE]();
    },
    toJSON(this: Deferring): object {
      return { ...this, [name]: this[COMPUTE]() };
    },
  };
  return (fields, compute) =>
    Object.assign(Object.create(prototype), fields, { [COMPUTE]: compute }) as never;
}
