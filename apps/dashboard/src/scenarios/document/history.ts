const MOST_STEPS = 200;

export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
  /** Edits in a row with the same run, such as the letters of a name, are one step. */
  run?: string;
}

export function recorded<Value>(history: History<Value>, present: Value, run?: string): History<Value> {
  const continues = run !== undefined && run === history.run;
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], run };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redone<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
