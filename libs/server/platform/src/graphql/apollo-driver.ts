import type { ApolloServerOptionsWithGateway, BaseContext } from '@apollo/server';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Injectable } from '@nestjs/common';
import type { GraphQLSchema } from 'graphql';
import type { OperationContext } from './context';
import { execute } from './execution';

type Gateway = ApolloServerOptionsWithGateway<BaseContext>['gateway'];

function gatewayTo(schema: GraphQLSchema): Gateway {
  return {
    onSchemaLoadOrUpdate(tell) {
      tell({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    load: async () => ({
      executor: ({ document, request, context }) =>
        execute({
          schema,
          document,
          operationName: request.operationName,
          variableValues: request.variables,
          contextValue: context as OperationContext,
        }),
    }),
    stop: async () => undefined,
  };
}

/** Has Apollo use our `execute`. It takes one only as a gateway's, and still parses, validates and formats errors. */
@Injectable()
export class PlanningDriver extends ApolloDriver {
  override start(options: ApolloDriverConfig): Promise<void> {
    const gateway = gatewayTo(options.schema as GraphQLSchema);
    return super.start({ ...options, gateway } as ApolloDriverConfig);
  }
}
