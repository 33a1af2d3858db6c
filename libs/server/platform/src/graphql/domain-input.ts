import type { Problem } from '@sandtable/battle';
import { malformed } from '../errors/request-error';
import { ofGame, type GameTypes } from '../schema/game-types';
import type { ObjectType, UnionType, Use } from '../schema/type-model';

type Path = Problem['path'];
type Fields = Record<string, unknown>;

function objectOf(types: GameTypes, { fields, tag }: ObjectType, given: Fields, path: Path): Fields {
  if (tag && (given[tag.field] ?? tag.value) !== tag.value) {
    throw malformed([{ path: [...path, tag.field], message: `This must be "${tag.value}", or left out` }]);
  }
  const object: Fields = {};
  for (const name in fields) {
    const use = fields[name] as Use;
    const value = name === tag?.field ? tag.value : domainInput(types, use, given[name], [...path, name]);
    if (value !== undefined) object[name] = value;
  }
  return object;
}

function memberOf(types: GameTypes, union: UnionType, given: Fields, path: Path): Fields | undefined {
  const member = union.members.find(({ key }) => given[key] !== undefined);
  if (!member) return undefined;
  const type = types.catalogue.types.get(member.name) as ObjectType;
  const value = objectOf(types, type, given[member.key] as Fields, path);
  const [id] = [...types.byRuleset].find(([, { OrderInput }]) => OrderInput.includes(member)) ?? [];
  return id ? ofGame({ id }, value) : value;
}

/**
 * A GraphQL input in the domain's shape: each `@oneOf` becomes the variant that it holds. GraphQL has
 * one notation for optional and nullable, so null and absence become whichever of them the field allows.
 */
export function domainInput(types: GameTypes, use: Use, value: unknown, path: Path = []): unknown {
  if (value === null) return use.nullable ? null : undefined;
  if (value === undefined) return use.nullable && !use.optional ? null : undefined;
  const { shape } = use;
  if (shape.kind === 'list')
    return (value as unknown[]).map((item, index) => domainInput(types, shape.item, item, [...path, index]));
  const type = shape.kind === 'named' ? types.catalogue.types.get(shape.name) : undefined;
  if (type?.kind === 'object') return objectOf(types, type, value as Fields, path);
  return type?.kind === 'union' ? memberOf(types, type, value as Fields, path) : value;
}
