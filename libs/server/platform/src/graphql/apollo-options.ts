import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Allowance } from '../fairness/allowance';
import { LIBRARY_LOGGER } from '../logging/log';
import { withTypeResolvers } from './type-resolvers';
import type { ApiTypes } from './api-types';
import type { OperationContext } from './context';
import { bytesOfDocument, Documents } from './documents';
import { PlanningDriver } from './apollo-driver';
import { withLookups } from './lookups';
import { limitsRule, PARSE_OPTIONS, VALIDATION_OPTIONS, withLimitsExplained } from './query-limits';
import { requesterOf } from '../http/requests';

const READING_DOCUMENTS: GraphQLRequestListener<OperationContext> = {
  // Only for a document that is not in the store.
  async parsingDidStart({ contextValue }) {
    await contextValue.allowance.turnAlone();
  },
  async validationDidStart({ contextValue, document, source }) {
    await contextValue.allowance.turnAlone();
    return async (errors) => void (errors || bytesOfDocument(document, source));
  },
  async didResolveOperation({ contextValue: { allowance }, document, source }) {
    allowance.hold(document, bytesOfDocument(document, source));
    // Its variables are checked next.
    if (allowance.hasLongSteps) await allowance.turnAlone();
  },
};

const documentsInTurn: ApolloServerPlugin<OperationContext> = {
  requestDidStart: async () => READING_DOCUMENTS,
};

export function apolloOptions(types: ApiTypes): ApolloDriverConfig {
  return {
    driver: PlanningDriver,
    typeDefs: types.sdl,
    transformSchema: (schema) => withLookups(withTypeResolvers(types.describe(schema), types)),
    context: (request: FastifyRequest, reply: FastifyReply): OperationContext => ({
      caller: requesterOf(request),
      types,
      allowance: request.allowance as Allowance,
      setCookie: (header) => void reply.header('set-cookie', header),
    }),
    fieldResolverEnhancers: ['filters'],
    validationRules: [limitsRule],
    validationOptions: VALIDATION_OPTIONS,
    documentStore: new Documents(),
    // Apollo hands this straight to Fastify, where `answerFairly` writes a large answer in turns.
    stringifyResult: (result) => result as string,
    parseOptions: PARSE_OPTIONS,
    formatError: withLimitsExplained,
    introspection: true,
    logger: LIBRARY_LOGGER,
    nodeEnv: 'production',
    plugins: [
      documentsInTurn,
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
