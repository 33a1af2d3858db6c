import type { z } from 'zod';

/** One feature's share of the GraphQL schema. */
export interface SchemaPart {
  /** Operations and result unions. A result union names its success first, then its failures. */
  sdl: string;
  /** The zod schemas of the types that the SDL names. */
  outputs: z.ZodType[];
  inputs: z.ZodType[];
}
