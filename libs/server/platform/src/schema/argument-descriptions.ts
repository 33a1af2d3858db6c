import { getNamedType, isObjectType, type GraphQLArgument, type GraphQLSchema } from 'graphql';
import { EXPECTED_REVISION } from '../api/revisions';

/** Arguments that mean the same wherever they appear. */
const USUAL_ARGUMENTS: Record<string, string> = {
  account: "The account's id.",
  after: 'Only items after this cursor.',
  battle: "The battle's id.",
  before: 'Only items before this cursor.',
  club: "The club's id.",
  competition: "The competition's id.",
  entrant: "The entrant's id.",
  expectedRevision: EXPECTED_REVISION,
  first: 'How many items, from the start.',
  game: "The game's id.",
  last: 'How many items, from the end.',
  member: "The member's id.",
  player: "The id of a player on a club's roster.",
  round: "The round's number, from 1.",
  ruleset: "The game's id, from `rulesets`.",
};

/** An argument with none of its own takes its name's usual description, or else that of its input type or enum. */
function usualDescription({ name, type }: GraphQLArgument): string | undefined {
  const { description, astNode } = getNamedType(type);
  // The built-in scalars have no definition here, and their descriptions say nothing of an argument.
  return USUAL_ARGUMENTS[name] ?? (astNode ? (description ?? undefined) : undefined);
}

export function withArgumentsDescribed(schema: GraphQLSchema): GraphQLSchema {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const fields = types.filter(({ astNode }) => astNode).flatMap((type) => Object.values(type.getFields()));
  for (const argument of fields.flatMap(({ args }) => args))
    argument.description ??= usualDescription(argument);
  return schema;
}

const PATH_PARAMETERS: Record<string, string> = {
  ...USUAL_ARGUMENTS,
  figure: "The file's name, such as `turn-3.svg`.",
  seat: '`blue`, `red` or `umpire`.',
  table: "The table's name, as in GraphQL's `ClubTable` or `CompetitionTable`.",
  token: 'The token in the link.',
};

/** Any other parameter of a REST path is the id of one of the collection before it. */
export function describePathParameter(name: string, collection: string): string {
  const thing = collection.replace(/ies$/, 'y').replace(/s$/, '').replaceAll('-', ' ');
  return PATH_PARAMETERS[name] ?? `The ${thing}'s id.`;
}
