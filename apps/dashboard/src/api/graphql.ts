import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './graphql-env';

/** Types an operation from schemas/schema.graphql. */
export const graphql = initGraphQLTada<{ introspection: introspection; disableMasking: true }>();

export type { ResultOf, VariablesOf } from 'gql.tada';
