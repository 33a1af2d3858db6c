import { parseOrder, type Ruleset, type Typed } from '@sandtable/battle';
import { gameOf, malformed, malformedField } from '@sandtable/server-platform';

/** The `order` field of a request as a trusted order of this game. It throws a 400 that names the field. */
export function readOrder(ruleset: Ruleset, order: unknown): Typed {
  if ((gameOf(order) ?? ruleset.id) !== ruleset.id) {
    throw malformedField('order', `This is an order of another game; this battle is of ${ruleset.name}`);
  }
  const parsed = parseOrder(ruleset, order);
  if (parsed.ok) return parsed.value;
  throw malformed(parsed.problems.map((problem) => ({ ...problem, path: ['order', ...problem.path] })));
}
