export const ALIAS_MARK = '__';

/** Gives a result the shape of the domain's own values again. */
export function withoutAliases<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(withoutAliases) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const named = Object.entries(value).map(([key, field]) => {
    const mark = key.indexOf(ALIAS_MARK);
    return [mark > 0 ? key.slice(0, mark) : key, withoutAliases(field)];
  });
  return Object.fromEntries(named) as Value;
}
