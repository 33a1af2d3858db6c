import type { SchemaPart } from '@sandtable/server-platform';
import { z } from 'zod';
import { candidatesSchemaOf } from './candidates.shapes';

const SEAT = `"One of your seats. By default, the battle's viewer." seat: Seat`;
const WHEN_NULL = 'Null for a spectator, for a token without `play`, and on a real table.';

export const candidatesGraphql: SchemaPart = {
  outputs: [candidatesSchemaOf(z.custom<unknown>().meta({ id: 'OrderValue' }))],
  inputs: [],
  sdl: /* GraphQL */ `
    "A JSON object that is a valid \`OrderInput\`. Give it to \`giveOrder\` or \`odds\` in a variable, as it is."
    scalar OrderValue

    extend type Battle {
      "Legal orders for each of a seat's prompts, for a bot to choose from. ${WHEN_NULL}"
      candidates(${SEAT}): Candidates
      "Legal moves that take a unit as near to a point as it can get now. No choices if it cannot move. ${WHEN_NULL}"
      routes(
        "The unit's id."
        unit: String!
        "Hundredths of an inch east of the west edge."
        x: Int!
        "Hundredths of an inch south of the north edge."
        y: Int!
        ${SEAT}
      ): Candidates
    }
  `,
};
