const renderings = new WeakMap<object, Map<string, unknown>>();

/** Any further form is rendered for each subscriber, so that an event's memory has a bound. */
const FORMS_PER_EVENT = 8;

/**
 * Marks a feed's event as plain data, which reads the same to everybody who is handed this very object.
 * Each audience has objects of its own, so nothing rendered can pass from one audience to another.
 */
export function shared<Event extends object>(event: Event): Event {
  renderings.set(event, new Map());
  return event;
}

/** Renders a shared event once for each `form`, and any other event each time. */
export function rendered<Rendering>(event: unknown, form: string, render: () => Rendering): Rendering {
  const known = renderings.get(event as object);
  if (known?.has(form)) return known.get(form) as Rendering;
  const rendering = render();
  if (known && known.size < FORMS_PER_EVENT) known.set(form, rendering);
  return rendering;
}
