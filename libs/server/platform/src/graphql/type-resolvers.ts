import { isAbstractType, type GraphQLSchema } from 'graphql';
import { failed, FAILURES } from '../errors/failures';
import { gameOf, type GameMembers, type GameTypes } from '../schema/game-types';
import type { ObjectType, UnionType } from '../schema/type-model';

type Resolve = (value: Record<string, unknown>) => string | undefined;

function byTag({ catalogue }: GameTypes, members: UnionType['members']): Resolve {
  const tags = members.map(({ name }) => ({ name, tag: (catalogue.types.get(name) as ObjectType).tag }));
  const names = new Map<unknown, string>(tags.map(({ name, tag }) => [tag?.value, name]));
  const field = tags[0]?.tag?.field;
  // A game has one view, which needs no tag.
  return (value) => names.get(field && value[field]);
}

function byGame(types: GameTypes, name: keyof GameMembers): Resolve {
  const games = new Map(
    [...types.byRuleset].map(([id, members]) => [
      id,
      byTag(types, [...types.common[name], ...members[name]]),
    ]),
  );
  return (value) => games.get(gameOf(value) ?? '')?.(value);
}

function byOutcome(members: readonly { name: string }[]): Resolve {
  const success = members.find(({ name }) => !(name in FAILURES))?.name;
  return (value) => (failed(value) ? value.kind : success);
}

/** Teaches each union and interface to tell its members apart. */
export function withTypeResolvers(schema: GraphQLSchema, types: GameTypes): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isAbstractType)) {
    const derived = types.catalogue.types.get(type.name) as UnionType | undefined;
    if (type.name in types.common) type.resolveType = byGame(types, type.name as keyof GameMembers);
    else
      type.resolveType = derived ? byTag(types, derived.members) : byOutcome(schema.getPossibleTypes(type));
  }
  return schema;
}
