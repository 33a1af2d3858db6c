import {
  getOperationAST,
  GraphQLError,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql';
import { CloseCode, handleProtocols, makeServer, type SubscribePayload } from 'graphql-ws';
import type { IncomingMessage, Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { reportFault } from '../logging/faults';
import { LIMITS } from '../settings/limits';
import { RequestError } from '../errors/request-error';
import { digest } from '../secrets/secrets';
import type { Allowance } from '../fairness/allowance';
import type { Allowances } from '../fairness/allowances';
import { ownerOf, type Requester } from '../fairness/requester';
import { graphqlErrorOf } from '../http/error-filter';
import type { Renderings } from '../subscriptions/renderings';
import type { Subscribers } from '../subscriptions/subscribers';
import type { GameTypes } from '../schema/game-types';
import type { Settings } from '../settings/settings';
import { bytesOfDocument, Documents } from './documents';
import { execute } from './execution';
import { checkEnvelope } from '../http/graphql-envelope';
import { limitsRule, parseWithinLimits, VALIDATION_OPTIONS, withLimitsExplained } from './query-limits';
import { subscribeShared, type Delivering } from './shared-results';
import { SocketConnection } from './socket-connection';

const GOING_AWAY = 1001;
const CLOSE_REASON_BYTES = 123;

interface Connection {
  request: IncomingMessage;
  line: SocketConnection;
}

export interface SocketServices {
  schema: GraphQLSchema;
  types: GameTypes;
  settings: Settings;
  credentials: { admit(request: IncomingMessage, authorization?: string): Promise<Requester> };
  subscribers: Subscribers;
  allowances: Allowances;
  renderings: Renderings;
}

/** An operation that has sent its own result, or has failed with this error. */
async function* ended(error?: unknown): AsyncGenerator<never> {
  if (error) throw error;
  yield* [];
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
    // One message at a time from each socket, with the others heard in between.
    allowSynchronousEvents: false,
  });
  private readonly documents = new Documents();

  /** Queries and mutations that are under way. */
  private readonly running = new Set<Promise<unknown>>();

  private readonly protocol = makeServer<{ authorization?: unknown }, Connection>({
    onSubscribe: ({ extra, connectionParams, subscriptions }, id, payload) =>
      this.prepare(extra, connectionParams?.authorization, Object.keys(subscriptions).length, payload).then(
        (args) => {
          if (!('document' in args)) return args;
          const send = extra.line.resultsFor(id);
          return {
            ...args,
            deliver: async (json: Buffer[]) => (id in subscriptions ? send(json) : undefined),
          };
        },
        (error: unknown) => [error instanceof GraphQLError ? error : graphqlErrorOf(error)],
      ),
    subscribe: (args) => subscribeShared(args as Delivering, this.services.renderings).catch(ended),
    execute: (args) => this.answer(args as Delivering).then(ended, ended),
    onError: (_context, _id, _payload, errors) => errors.map((error) => withoutDetails(error).toJSON()),
  });

  constructor(
    server: Server,
    private readonly services: SocketServices,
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

  /** graphql-ws would write a large answer in one go. */
  private async answer({ deliver, ...args }: Delivering): Promise<void> {
    const { allowance } = args.contextValue;
    const json = allowance.unlessRefused(async () => {
      const { data, errors } = await execute(args);
      return allowance.json({ errors: errors?.map((error) => withLimitsExplained(error.toJSON())), data });
    });
    this.running.add(json);
    await deliver(await json.finally(() => (this.running.delete(json), allowance.end())));
  }

  private serve(client: WebSocket, request: IncomingMessage): void {
    const { allowances, settings, subscribers } = this.services;
    const owner = ownerOf({ address: settings.clientAddressOf(request) });
    const line = new SocketConnection(client, request.socket, allowances.open(owner));
    const giveUp = (error: unknown): void => {
      reportFault(error);
      client.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const closed = this.protocol.opened(
      {
        protocol: client.protocol,
        send: (json) => line.send(json),
        close: (code, reason) => client.close(code, closeReasonOf(reason)),
        onMessage: (hear) => line.listen((text) => hear(text).catch(giveUp)),
      },
      { request, line },
    );
    subscribers.add(line);
    // ws itself closes with the right code for an oversized or broken frame.
    client.on('error', () => undefined);
    client.once('close', (code, reason) => {
      subscribers.remove(line);
      closed(code, String(reason)).catch(reportFault);
    });
  }

  private async prepare(
    connection: Connection,
    authorization: unknown,
    open: number,
    { query, variables, operationName }: SubscribePayload,
  ): Promise<Omit<Delivering, 'deliver'> | readonly GraphQLError[]> {
    if (open > LIMITS.subscriptionsPerSocket) {
      throw new RequestError(
        429,
        'too-many-subscriptions',
        `The limit is ${LIMITS.subscriptionsPerSocket} operations at once on a socket.`,
      );
    }
    const caller = await this.admit(
      connection,
      typeof authorization === 'string' ? authorization : undefined,
    );
    checkEnvelope({ query, variables });
    const { schema, types } = this.services;
    const allowance = this.services.allowances.open(ownerOf(caller));
    let isReady = false;
    try {
      const document = await allowance.unlessRefused(() => this.validated(query, allowance));
      if (!('kind' in document)) return document;
      if (!getOperationAST(document, operationName))
        return [new GraphQLError('Unable to identify operation')];
      allowance.hold(document, bytesOfDocument(document, query));
      // Its variables are checked next.
      if (allowance.hasLongSteps) await allowance.unlessRefused(() => allowance.turnAlone());
      isReady = true;
      const contextValue = { caller, types, allowance };
      return { schema, document, query, operationName, variableValues: variables, contextValue };
    } finally {
      if (!isReady) allowance.end();
    }
  }

  /** A socket's operations are identified one at a time, so that many sockets make no long line at the database. */
  private admit({ request, line }: Connection, authorization: string | undefined): Promise<Requester> {
    return line.admissions.run('', () => this.services.credentials.admit(request, authorization));
  }

  private async validated(
    query: string,
    allowance: Allowance,
  ): Promise<DocumentNode | readonly GraphQLError[]> {
    const key = digest(query);
    const known = await this.documents.get(key);
    if (known) return known;
    await allowance.turnAlone();
    const document = parseWithinLimits(query);
    for (const rules of [[limitsRule], specifiedRules]) {
      await allowance.turnAlone();
      // A hall's phones all ask at once, and each would be charged for a copy of its own.
      const another = await this.documents.get(key);
      if (another) return another;
      const errors = validate(this.services.schema, document, rules, VALIDATION_OPTIONS);
      if (errors.length > 0) return errors;
    }
    bytesOfDocument(document, query);
    await this.documents.set(key, document);
    return document;
  }
}
