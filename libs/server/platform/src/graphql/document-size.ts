import {
  isObjectType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  type SelectionNode,
} from 'graphql';
import { LIMITS } from '../settings/limits';

export interface DocumentSize {
  /** Fields and fragments, in all its operations. Counting stops just past the limit. */
  fields: number;
  /** What validation compares: two fragments in one place, or two fields of one name. */
  pairs: number;
  /** The root fields and other lookups of its costliest operation. */
  cost: number;
}

const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/** Arguments are printed afresh for each pair that they are in, so that long ones count as several. */
const CHARACTERS_IN_A_PAIR = 100;

function weightOfArguments(fields: FieldNode[]): number {
  const lengthOf = ({ arguments: all }: FieldNode): number =>
    (all?.at(-1)?.loc?.end ?? 0) - (all?.[0]?.loc?.start ?? 0);
  return fields.reduce((sum, field) => sum + Math.floor(lengthOf(field) / CHARACTERS_IN_A_PAIR), 0);
}

const lookupNames = new WeakMap<GraphQLSchema, Set<string>>();

/** Of the lookups that are not root fields. */
function lookupsOf(schema: GraphQLSchema): Set<string> {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType()];
  const names =
    lookupNames.get(schema) ??
    new Set(
      Object.values(schema.getTypeMap())
        .flatMap((type) =>
          isObjectType(type) && !roots.includes(type) ? Object.values(type.getFields()) : [],
        )
        .flatMap(({ name, extensions }) => (extensions['isLookup'] ? [name] : [])),
    );
  lookupNames.set(schema, names);
  return names;
}

/** Measures a document as if its fragments were written out. It may be invalid, and have cycles. */
export function sizeOf(schema: GraphQLSchema, { definitions }: DocumentNode): DocumentSize {
  const size = { fields: 0, pairs: 0, cost: 0 };
  const lookups = lookupsOf(schema);
  const fragments = new Map(
    definitions.flatMap((each) => (each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each]] : [])),
  );

  /** The fields of one place in the answer, by their names there. */
  function fieldsOf(selections: SelectionNode[]): FieldNode[][] {
    const byName = new Map<string, FieldNode[]>();
    const spread = new Set<string>();
    for (const node of selections) {
      if (++size.fields > LIMITS.queryFields) return [];
      if (node.kind === Kind.FIELD) {
        const name = (node.alias ?? node.name).value;
        if (!byName.get(name)?.push(node)) byName.set(name, [node]);
      } else if (node.kind === Kind.INLINE_FRAGMENT) {
        selections.push(...node.selectionSet.selections);
      } else if (!spread.has(node.name.value)) {
        spread.add(node.name.value);
        selections.push(...(fragments.get(node.name.value)?.selectionSet.selections ?? []));
      }
    }
    size.pairs += pairsAmong(spread.size);
    return [...byName.values()];
  }

  for (const operation of definitions) {
    if (operation.kind !== Kind.OPERATION_DEFINITION) continue;
    const places = [[...operation.selectionSet.selections]];
    let cost = 0;
    for (const place of places) {
      for (const namesakes of fieldsOf(place)) {
        const below = namesakes.flatMap(({ selectionSet }) => selectionSet?.selections ?? []);
        const isLookup = below.length > 0 && namesakes.some(({ name }) => lookups.has(name.value));
        cost += Number(isLookup || place === places[0]);
        size.pairs += pairsAmong(namesakes.length) + (namesakes.length - 1) * weightOfArguments(namesakes);
        if (below.length > 0) places.push(below);
      }
    }
    size.cost = Math.max(size.cost, cost);
  }
  return size;
}
