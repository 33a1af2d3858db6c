import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIBRARY_LOGGER } from '../logging/libraries';
import { withScopesDescribed } from '../permissions/scope-descriptions';
import { withArgumentsDescribed } from '../schema/glossary/arguments';
import { withTypeResolvers } from './type-resolvers';
import type { ApiTypes } from './api-types';
import type { GraphqlContext } from './context';
import { LIMIT_RULES, PARSE_OPTIONS, withLimitsExplained } from './query-limits';

export function apolloOptions(types: ApiTypes): ApolloDriverConfig {
  return {
    driver: ApolloDriver,
    typeDefs: types.sdl,
    transformSchema: (schema) =>
      withTypeResolvers(withScopesDescribed(withArgumentsDescribed(schema)), types),
    context: ({ caller }: FastifyRequest, reply: FastifyReply): GraphqlContext => ({
      caller,
      types,
      setCookie: (header) => void reply.header('set-cookie', header),
    }),
    fieldResolverEnhancers: ['filters'],
    validationRules: LIMIT_RULES,
    parseOptions: PARSE_OPTIONS,
    formatError: withLimitsExplained,
    introspection: true,
    logger: LIBRARY_LOGGER,
    nodeEnv: 'production',
    plugins: [
      // An APOLLO_KEY in the environment would otherwise report every operation to Apollo.
      ApolloServerPluginUsageReportingDisabled(),
      // No answer may be cached, and it would wrap every field's resolver to find that out.
      ApolloServerPluginCacheControlDisabled(),
    ],
    // Nest's GraphiQL loads from a CDN.
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    // A malformed order is a 400 here too.
    preserveHttpStatusForExecutionErrors: false,
  };
}
