import type { SchemaPart } from '../../../../libs/server/platform/src/graphql/schema-part';
import { serverInfoSchema } from '../../../../libs/server/platform/src/server/server.shapes';

export const serverGraphql: SchemaPart = {
  outputs: [serverInfoSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "Where this server is, and its time."
      server: ServerInfo!
    }
  `,
};
