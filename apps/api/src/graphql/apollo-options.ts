import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { withTypeResolvers } from './type-resolvers';
import type { ApiTypes } from './api-types';
import type { GraphqlContext } from './context';
import { LIMIT_RULES, PARSE_OPTIONS } from './query-limits';

export function apolloOptions(types: ApiTypes): ApolloDriverConfig {
  return {
    driver: ApolloDriver,
    typeDefs: types.sdl,
    transformSchema: (schema) => withTypeResolvers(schema, types),
    context: ({ caller }: FastifyRequest, reply: FastifyReply): GraphqlContext => ({
      caller,
      types,
      setCookie: (header) => void reply.header('set-cookie', header),
    }),
    fieldResolverEnhancers: ['filters'],
    validationRules: LIMIT_RULES,
    parseOptions: PARSE_OPTIONS,
    introspection: true,
    // Nest's GraphiQL loads from a CDN.
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    // A malformed order is a 400 here too.
    preserveHttpStatusForExecutionErrors: false,
  };
}
