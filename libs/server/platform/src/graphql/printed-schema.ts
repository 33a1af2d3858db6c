import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { withScopesDescribed } from '../../../identity/src/permissions/scope-descriptions';
import { withArgumentsDescribed } from '../schema/glossary/arguments';
import type { ApiTypes } from './api-types';

/** The schema as clients see it, in alphabetical order. The server has no need of this. */
export function printedSchema({ sdl }: ApiTypes): string {
  const schema = withScopesDescribed(withArgumentsDescribed(buildSchema(sdl)));
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
