import type { SchemaPart } from '../graphql/schema-part';
import { serverInfoSchema } from './server.shapes';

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
