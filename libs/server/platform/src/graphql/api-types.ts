import type { Ruleset } from '@sandtable/battle';
import type { GraphQLSchema } from 'graphql';
import { FAILURES } from '../errors/failures';
import { gameTypesOf, type GameTypes } from '../schema/game-types';
import { printSdl } from '../schema/print-sdl';
import type { EnumGlossary } from '../schema/type-model';
import type { SchemaPart } from './schema-part';

const ROOTS = /* GraphQL */ `
  "Reads. Lengths are hundredths of an inch, and times are milliseconds since 1970."
  type Query
  "Changes. An expected failure is a member of the result's union. Each takes an Idempotency-Key header."
  type Mutation
  "Live updates, over graphql-ws."
  type Subscription
`;

const FAILURE = /* GraphQL */ `
  "Any expected failure. A result may gain new ones, so select this as well as those that you know."
  interface Failure {
    "A stable name for the cause."
    code: String!
    "The cause, as a sentence."
    message: String!
  }
  ${Object.keys(FAILURES)
    .map((name) => `extend type ${name} implements Failure`)
    .join('\n')}
`;

export interface ApiTypes extends GameTypes {
  sdl: string;
  /** Adds the descriptions that the SDL leaves out. */
  describe(schema: GraphQLSchema): GraphQLSchema;
}

/** The hand-written operations, and the types that are derived from zod. */
export function buildApiTypes(
  rulesets: readonly Ruleset[],
  parts: SchemaPart[],
  glossary: EnumGlossary,
  describe: ApiTypes['describe'],
): ApiTypes {
  const games = gameTypesOf(rulesets);
  const { catalogue } = games;
  const failures = Object.values(FAILURES).map(({ schema }) => schema);
  for (const schema of [...failures, ...parts.flatMap(({ outputs }) => outputs)]) {
    catalogue.add(schema, { direction: 'output', prefix: '', name: '' });
  }
  for (const schema of parts.flatMap(({ inputs }) => inputs)) {
    catalogue.add(schema, { direction: 'input', prefix: '', name: '' });
  }
  const texts = [
    ROOTS,
    FAILURE,
    ...parts.map(({ sdl }) => sdl),
    printSdl(catalogue.types.values(), glossary),
  ];
  return { ...games, sdl: texts.join('\n'), describe };
}
