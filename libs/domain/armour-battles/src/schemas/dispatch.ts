import type { Event, ForEach } from './events';

export function dispatch<Context, Result>(table: ForEach<Event, Context, Result>, event: Event, context: Context): Result {
  return (table[event.type] as (event: Event, context: Context) => Result)(event, context);
}
