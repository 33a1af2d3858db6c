import type { SchemaPart } from '../graphql/schema-part';
import { clubSchema, playerSchema } from './clubs.shapes';

export const clubsGraphql: SchemaPart = {
  outputs: [clubSchema, playerSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "One club."
      club(id: ID!): ClubOutcome!
      "One place on a roster."
      player(id: ID!): PlayerOutcome!
    }

    "A club, or why not."
    union ClubOutcome = Club | Conflict | NotFound | Forbidden
    "A player, or why not."
    union PlayerOutcome = Player | Conflict | NotFound | Forbidden
  `,
};
