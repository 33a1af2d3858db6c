/** In milliseconds. A mouse counts its own clicks, by the system's setting, so its limit only ends a long run of them. */
const DOUBLE_WITHIN = { mouse: 1000, finger: 400, key: 300 };
/** How far apart two taps of a double tap may land, in pixels. */
const TAP_SLOP = 24;

const CONTROLS = 'button, a, label, summary, input, select, textarea, [role=application]';
const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio]), textarea';

/** What a press would do. */
export interface Meaning {
  control: unknown;
  words: string | null | undefined;
  /** A battle's page says in `data-decision` who decides what, since one button can give several orders in a row. */
  decision: string | null | undefined;
}

export interface Press {
  by: keyof typeof DOUBLE_WITHIN;
  time: number;
  x: number;
  y: number;
  /** A mouse's count of clicks. */
  count: number;
  meaning: Meaning;
}

function hasChanged(then: Meaning, now: Meaning): boolean {
  return then.control !== now.control || then.words !== now.words || then.decision !== now.decision;
}

/** Whether a press is the second half of a double one, at a place that now means something else. */
export function isStray(first: Press, second: Omit<Press, 'meaning'>, now: Meaning): boolean {
  if (first.by !== second.by || second.time - first.time > DOUBLE_WITHIN[second.by]) return false;
  if (second.by === 'key') return first.meaning.decision !== now.decision;
  const isDouble =
    second.by === 'mouse' ? second.count > 1 : Math.hypot(second.x - first.x, second.y - first.y) <= TAP_SLOP;
  return isDouble && hasChanged(first.meaning, now);
}

/** Buttons within `data-repeats` are made to be pressed again and again, whatever they or the battle do meanwhile. */
function meaningOf(target: EventTarget | null): Meaning {
  const element = target instanceof Element ? target : null;
  const repeating = element?.closest('[data-repeats]');
  if (repeating) return { control: repeating, words: null, decision: null };
  const control = element?.closest(CONTROLS);
  return {
    control,
    words: control?.getAttribute('aria-label') ?? control?.textContent,
    decision: document.querySelector('[data-decision]')?.getAttribute('data-decision'),
  };
}

let heeded: Press | undefined;
let current: (Press & { ignored?: boolean }) | undefined;

/** Whether the press of a mouse or finger that is ending should do nothing. Only what does not act on `click` need ask. */
export function isPressIgnored(): boolean {
  if (!heeded || !current) return false;
  return (current.ignored ||= isStray(
    heeded,
    current,
    meaningOf(document.elementFromPoint(heeded.x, heeded.y)),
  ));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointers(options: AddEventListenerOptions): void {
  const begin = ({ pointerType, timeStamp: time, clientX: x, clientY: y }: PointerEvent): void => {
    if (!current?.ignored) heeded = current;
    const meaning = meaningOf(document.elementFromPoint(x, y));
    current = { by: pointerType === 'mouse' ? 'mouse' : 'finger', time, x, y, count: 1, meaning };
  };
  addEventListener('pointerdown', begin, options);
  addEventListener('pointercancel', () => (current = undefined), options);
  addEventListener(
    'mousedown',
    (event) => {
      if (current) current.count = event.detail;
      // It would give the focus to a button that the next Enter would press.
      if (isPressIgnored()) event.preventDefault();
    },
    options,
  );
  addEventListener(
    'click',
    (event) => {
      // A key or a script clicks with a count of 0. A label passes its click on after the page has changed.
      if (event.detail === 0 || !current) return;
      if (isPressIgnored()) return swallow(event);
      heeded = undefined;
    },
    options,
  );
}

function guardKeys(options: AddEventListenerOptions): void {
  let first: (Press & { key: string }) | undefined;
  const judge = (event: KeyboardEvent): void => {
    const { key, repeat, target, timeStamp: time } = event;
    const isTyping = key !== 'Enter' && target instanceof Element && target.matches(TEXT_FIELDS);
    const press = { by: 'key', key, time, x: 0, y: 0, count: 1, meaning: meaningOf(target) } as const;
    if (first?.key === key && !isTyping && /^(Enter|[ a-z\d])$/i.test(key)) {
      // The same digit twice is the next die.
      const isSecond = !/\d/.test(key) && isStray(first, press, press.meaning);
      if (repeat ? hasChanged(first.meaning, press.meaning) : isSecond) return swallow(event);
    }
    if (!repeat) first = press;
  };
  addEventListener('keydown', judge, options);
}

/**
 * On every page, a control that has just changed its meaning or its owner ignores the rest of a double click,
 * a double tap or a held key. Nothing is delayed. It returns the function that stops it.
 */
export function ignoreSecondPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  guardPointers(options);
  guardKeys(options);
  return () => listening.abort();
}
