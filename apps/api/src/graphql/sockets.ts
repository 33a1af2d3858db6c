import {
  execute,
  GraphQLError,
  specifiedRules,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import { LRUCache } from 'lru-cache';
import type { IncomingMessage, Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { reportFault } from '../common/faults';
import { LIMITS } from '../common/limits';
import { RequestError } from '../common/request-error';
import type { Credentials } from '../guests/credentials';
import { graphqlErrorOf } from '../http/error-filter';
import type { Subscribers } from '../http/subscribers';
import type { GameTypes } from '../schema/game-types';
import type { GraphqlContext } from './context';
import { checkEnvelope, LIMIT_RULES, parseWithinLimits } from './query-limits';
import { subscribeShared, type Delivering } from './shared-results';
import { SocketLine } from './socket-line';

const GOING_AWAY = 1001;
const CLOSE_REASON_BYTES = 123;

interface Connection {
  request: IncomingMessage;
  line: SocketLine;
}

/** A reason can repeat an id that the client chose, and ws throws on one that does not fit its frame. */
function closeReasonOf(reason = ''): string {
  return Buffer.byteLength(reason) <= CLOSE_REASON_BYTES ? reason : '';
}

/** graphql-ws would pass on the message of whatever a feed throws. */
function withoutDetails(error: GraphQLError): GraphQLError {
  const { originalError } = error;
  return originalError && !(originalError instanceof GraphQLError) ? graphqlErrorOf(originalError) : error;
}

/** graphql-ws at /graphql. Nest's own cannot limit a message's size, or check each operation's caller. */
export class GraphqlSockets {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    handleProtocols,
    maxPayload: LIMITS.requestBytes,
  });
  private readonly validated = new LRUCache<string, DocumentNode>({
    maxSize: 2_000_000,
    sizeCalculation: (_document, query) => query.length,
  });

  /** Queries and mutations that are under way. */
  private readonly running = new Set<Promise<unknown>>();

  private readonly protocol = makeServer<{ authorization?: unknown }, Connection>({
    onSubscribe: ({ extra: { request, line }, connectionParams, subscriptions }, id, payload) =>
      this.prepare(request, connectionParams?.authorization, Object.keys(subscriptions).length, payload).then(
        (args) => ('document' in args ? { ...args, deliver: line.resultsFor(id) } : args),
        (error: unknown) => [error instanceof GraphQLError ? error : graphqlErrorOf(error)],
      ),
    subscribe: (args) => subscribeShared(args as Delivering),
    execute: (args) => this.run(args),
    onError: (_context, _id, _payload, errors) => errors.map((error) => withoutDetails(error).toJSON()),
  });

  constructor(
    server: Server,
    private readonly schema: GraphQLSchema,
    private readonly types: GameTypes,
    private readonly credentials: Credentials,
    private readonly subscribers: Subscribers,
  ) {
    server.on('upgrade', (request, socket, head) =>
      this.sockets.handleUpgrade(request, socket, head, (client) => this.serve(client, request)),
    );
  }

  /** Answers what is under way. Clients then see a dropped connection, and resume. */
  async close(): Promise<void> {
    this.sockets.close();
    await Promise.allSettled(this.running);
    await nextTurn();
    for (const client of this.sockets.clients) {
      client.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => client.terminate(), 500).unref();
    }
  }

  private run(args: ExecutionArgs): Promise<ExecutionResult> {
    const result: Promise<ExecutionResult> = Promise.resolve(execute(args)).finally(() =>
      this.running.delete(result),
    );
    this.running.add(result);
    return result;
  }

  private serve(client: WebSocket, request: IncomingMessage): void {
    const line = new SocketLine(client, request.socket);
    const giveUp = (error: unknown): void => {
      reportFault(error);
      client.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const closed = this.protocol.opened(
      {
        protocol: client.protocol,
        send: (json) => line.send(json),
        close: (code, reason) => client.close(code, closeReasonOf(reason)),
        onMessage: (hear) => client.on('message', (data) => hear(String(data)).catch(giveUp)),
      },
      { request, line },
    );
    this.subscribers.add(line);
    // ws itself closes with the right code for an oversized or broken frame.
    client.on('error', () => undefined);
    client.once('close', (code, reason) => {
      this.subscribers.remove(line);
      closed(code, String(reason)).catch(reportFault);
    });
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
    checkEnvelope({ variables });
    let document = this.validated.get(query);
    if (!document) {
      document = parseWithinLimits(query);
      const errors = validate(schema, document, [...specifiedRules, ...LIMIT_RULES]);
      if (errors.length > 0) return errors;
      this.validated.set(query, document);
    }
    const contextValue: GraphqlContext = { caller, types };
    return { schema, document, operationName, variableValues: variables, contextValue };
  }
}
