import { serverInfoSchema, type SchemaPart } from '@sandtable/server-platform';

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
