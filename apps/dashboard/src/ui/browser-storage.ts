// A browser may refuse storage, or run out of it. A value is then simply not kept, and the page goes on without it.

type Area = 'localStorage' | 'sessionStorage';

/** Null if there is none, or it cannot be read. */
export function readStored<Value>(
  area: Area,
  key: string,
  parse: (text: string) => Value = JSON.parse,
): Value | null {
  try {
    const text = globalThis[area].getItem(key);
    return text === null ? null : parse(text);
  } catch {
    return null;
  }
}

/** Null removes it. */
export function writeStored<Value>(
  area: Area,
  key: string,
  value: Value | null,
  print: (value: Value) => string = JSON.stringify,
): void {
  try {
    if (value === null) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, print(value));
  } catch {
    // It is not kept.
  }
}
