// Compares the JSON Schemas of two OpenAPI documents, as far as Sandtable's own use JSON Schema.
import { isDeepStrictEqual } from 'node:util';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const RULES = ['pattern', 'format', 'multipleOf', 'uniqueItems'];

/** The shapes that a schema allows, with references followed and unions opened. */
function choicesOf(schema, document, name) {
  if (schema.$ref) {
    const target = schema.$ref.split('/').at(-1);
    return choicesOf(document.components.schemas[target], document, target);
  }
  const members = schema.anyOf ?? schema.oneOf;
  return members ? members.flatMap((member) => choicesOf(member, document)) : [{ name, schema }];
}

function valuesOf(schema) {
  return 'const' in schema ? [schema.const] : schema.enum;
}

function isWithin(narrow, wide) {
  return (
    wide.type === undefined ||
    narrow.type === wide.type ||
    (narrow.type === 'integer' && wide.type === 'number')
  );
}

function tightenings(was, now) {
  return [
    ...LOWER_BOUNDS.filter((key) => now[key] > (was[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => now[key] < (was[key] ?? Infinity)),
    ...RULES.filter((key) => key in now && now[key] !== was[key]),
    ...('default' in was && !isDeepStrictEqual(was.default, now.default) ? ['default'] : []),
  ].map((key) => `has a new ${key}, ${JSON.stringify(now[key] ?? null)}`);
}

/**
 * One direction of travel. A request must still take all that it took. An answer must still hold all that it
 * promised, though it may gain properties, enum values and members of a union.
 */
export class JsonComparison {
  #compared = new Map();

  constructor(released, current, direction) {
    Object.assign(this, { released, current, isRequest: direction === 'request' });
  }

  /** Sentences that begin with `where`, or with the name of the component at fault. */
  breaks(was, now, where) {
    const [before, after] = [choicesOf(was, this.released), choicesOf(now, this.current)];
    const lost = before.flatMap((choice) => this.#breaksOfChoice(choice, after, where));
    const surprises = after.filter(({ schema }) => !before.some((old) => isWithin(schema, old.schema)));
    if (this.isRequest || surprises.length === 0) return lost;
    return [`${where} may now be ${surprises[0].schema.type ?? 'anything'}.`, ...lost];
  }

  /** A shape is compared with its namesake. If it has none, any that fits will do, since names do not travel. */
  #breaksOfChoice({ name, schema }, after, where) {
    const alike = after.filter((each) =>
      this.isRequest ? isWithin(schema, each.schema) : isWithin(each.schema, schema),
    );
    const namesake = name && alike.find((each) => each.name === name);
    const outcomes = (namesake ? [namesake] : alike).map((each) =>
      this.#once(schema, each.schema, name ?? where),
    );
    if (outcomes.length === 1) return outcomes[0];
    if (outcomes.some((breaks) => breaks.length === 0)) return [];
    if (!this.isRequest && schema.type === 'null') return [];
    return [`${where} can no longer be ${name ?? schema.type ?? 'anything'}.`];
  }

  #once(was, now, where) {
    const known = this.#compared.get(was) ?? new Map();
    this.#compared.set(was, known);
    if (!known.has(now)) {
      // Set first, so that a type that holds itself ends here.
      known.set(now, []);
      known.set(now, this.#breaksOfShape(was, now, where));
    }
    return known.get(now);
  }

  #breaksOfShape(was, now, where) {
    const [before, after] = [valuesOf(was), valuesOf(now)];
    const faults = [
      ...(before && after ? before.filter((value) => !after.includes(value)) : []).map(
        (value) => `can no longer be ${JSON.stringify(value)}`,
      ),
      ...(this.isRequest && after && !before ? ['now takes only listed values'] : []),
      ...(this.isRequest ? tightenings(was, now) : []),
    ];
    return [
      ...faults.map((fault) => `${where} ${fault}.`),
      ...this.#breaksOfProperties(was, now, where),
      ...(was.items || now.items ? this.breaks(was.items ?? {}, now.items ?? {}, `${where}[]`) : []),
    ];
  }

  #breaksOfProperties(was, now, where) {
    const [wasRequired, nowRequired] = [was.required ?? [], now.required ?? []];
    const requirements = this.isRequest
      ? nowRequired
          .filter((key) => !wasRequired.includes(key))
          .map((key) => `${where}.${key} is now required.`)
      : wasRequired
          .filter((key) => !nowRequired.includes(key) && now.properties?.[key])
          .map((key) => `${where}.${key} may now be missing.`);
    const changes = Object.entries(was.properties ?? {}).flatMap(([key, schema]) =>
      now.properties?.[key]
        ? this.breaks(schema, now.properties[key], `${where}.${key}`)
        : [`${where}.${key} was removed.`],
    );
    return [...new Set([...requirements, ...changes])];
  }
}
