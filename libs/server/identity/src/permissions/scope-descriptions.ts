import type { GraphQLSchema } from 'graphql';
import { scopesFor } from './allow';

/** What the reference says of an operation, so that it cannot differ from what the guard does. */
export function scopesInWords(operation: string): string {
  const scopes = scopesFor(operation).map((scope) => `\`${scope}\``);
  return scopes.length > 0 ? `Token scope: ${scopes.join(' or ')}.` : 'Closed to API tokens.';
}

export function withScopesDescribed(schema: GraphQLSchema): GraphQLSchema {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const field of roots.flatMap((root) => Object.values(root?.getFields() ?? {}))) {
    // One with no description must still be seen to lack it.
    field.description &&= `${field.description} ${scopesInWords(field.name)}`;
  }
  return schema;
}
