const serials = new WeakMap<object, number>();
let lastSerial = 0;

/**
 * Marks a feed's event as plain data, which reads the same to everybody who is handed this very object.
 * Each audience has objects of its own, so nothing rendered can pass from one audience to another.
 */
export function shared<Event extends object>(event: Event): Event {
  serials.set(event, ++lastSerial);
  return event;
}

/** Undefined unless the event is shared. */
export function serialOf(event: unknown): number | undefined {
  return serials.get(event as object);
}
