// Answers that are kept only until the next few questions, so they hold no memory to speak of.

/** Enough for all but the longest orders. */
const LONGEST_TRAIL = 64;

/**
 * `decide` folds each event as it goes, and its caller then folds the same events again. This gives back the very
 * states of the first time, and with them whatever has been remembered about those states.
 */
export function foldingOnce<State, Event>(
  evolve: (state: State, event: Event) => State,
): (state: State, event: Event) => State {
  let events: Event[] = [];
  /** The state before each event, and the one after the last. */
  let states: State[] = [];
  return (state, event) => {
    const goesOn = state === states[events.length];
    const at = goesOn ? -1 : events.lastIndexOf(event);
    if (at >= 0 && states[at] === state) return states[at + 1] as State;
    const after = evolve(state, event);
    if (!goesOn || events.length === LONGEST_TRAIL) {
      events = [];
      states = [state];
    }
    events.push(event);
    states.push(after);
    return after;
  };
}

/** For a pure function that is often asked the same thing twice running. */
export function rememberingLast<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Answer {
  let last: { given: Given; answer: Answer } | undefined;
  return (...given) => {
    const before = last?.given;
    const isSame = before?.length === given.length && given.every((each, index) => each === before[index]);
    if (!last || !isSame) last = { given, answer: work(...given) };
    return last.answer;
  };
}
