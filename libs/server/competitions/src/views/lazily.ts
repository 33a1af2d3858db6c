/** Fields that are worked out when first read, so that a query pays only for what it selects. */
export function lazily<Known extends object, Later extends object>(
  known: Known,
  later: { [Field in keyof Later]: () => Later[Field] },
): Known & Later {
  for (const [field, workOut] of Object.entries<() => unknown>(later)) {
    Object.defineProperty(known, field, {
      enumerable: true,
      configurable: true,
      get: () => Object.defineProperty(known, field, { value: workOut() })[field as keyof Known],
    });
  }
  return known as Known & Later;
}
