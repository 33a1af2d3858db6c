import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { LRUCache } from 'lru-cache';
import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { LIMITS } from '../common/limits';
import { RequestError } from '../common/request-error';
import type { Credentials } from '../guests/credentials';
import { graphqlErrorOf } from '../http/error-filter';
import type { GameTypes } from '../schema/game-types';
import type { GraphqlContext } from './context';
import { LIMIT_RULES, PARSE_OPTIONS } from './query-limits';

const GOING_AWAY = 1001;

/** graphql-ws at /graphql. Nest's own cannot limit a message's size, or check each operation's caller. */
export class GraphqlSockets {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: LIMITS.requestBytes,
  });
  private readonly validated = new LRUCache<string, DocumentNode>({
    maxSize: 2_000_000,
    sizeCalculation: (_document, query) => query.length,
  });

  constructor(
    server: Server,
    private readonly schema: GraphQLSchema,
    private readonly types: GameTypes,
    private readonly credentials: Credentials,
  ) {
    server.on('upgrade', (request, socket, head) => {
      this.sockets.handleUpgrade(request, socket, head, (client) => {
        this.sockets.emit('connection', client, request);
        // ws closes with the right code for an oversized or broken frame; graphql-ws would log it as a fault.
        client.removeAllListeners('error').on('error', () => undefined);
      });
    });
    useServer<{ authorization?: unknown }>(
      {
        isProd: true,
        onSubscribe: ({ extra, connectionParams, subscriptions }, _id, payload) =>
          this.prepare(
            extra.request,
            connectionParams?.authorization,
            Object.keys(subscriptions).length,
            payload,
          ).catch((error: unknown) => [error instanceof GraphQLError ? error : graphqlErrorOf(error)]),
      },
      this.sockets,
    );
  }

  /** Clients take this as a dropped connection, and resume. */
  close(): void {
    this.sockets.close();
    for (const client of this.sockets.clients) {
      client.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => client.terminate(), 500).unref();
    }
  }

  private async prepare(
    request: IncomingMessage,
    authorization: unknown,
    open: number,
    { query, variables, operationName }: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    if (open > LIMITS.subscriptionsPerSocket) {
      throw new RequestError(
        429,
        'too-many-subscriptions',
        `The limit is ${LIMITS.subscriptionsPerSocket} operations at once on a socket.`,
      );
    }
    const caller = await this.credentials.admit(
      request,
      typeof authorization === 'string' ? authorization : undefined,
    );
    const { schema, types } = this;
    let document = this.validated.get(query);
    if (!document) {
      document = parse(query, PARSE_OPTIONS);
      const errors = validate(schema, document, [...specifiedRules, ...LIMIT_RULES]);
      if (errors.length > 0) return errors;
      this.validated.set(query, document);
    }
    const contextValue: GraphqlContext = { caller, types };
    return { schema, document, operationName, variableValues: variables, contextValue };
  }
}
