import { SetMetadata, type Type } from '@nestjs/common';
import type { z } from 'zod';
import { declaredUnder } from '../api/module-tree';

/** One module's share of the GraphQL schema. */
export interface SchemaPart {
  /** Operations and result unions. A result union names its success first, then its failures. */
  sdl: string;
  /** The zod schemas of the types that the SDL names. */
  outputs: z.ZodType[];
  inputs: z.ZodType[];
}

const KEY = 'graphqlSchema';

/** On a module: adds these parts to the schema. */
export function GraphqlSchema(...parts: SchemaPart[]): ClassDecorator {
  return SetMetadata(KEY, parts);
}

/** The parts of a module and of all that it imports. */
export function schemaPartsOf(module: Type): SchemaPart[] {
  return declaredUnder(module, KEY);
}
