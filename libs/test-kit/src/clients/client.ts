import { createClient, type Client as SocketClient } from 'graphql-ws';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { WebSocket } from 'ws';
import { openRequest, readEvents, readReply, replyOf, type HttpRequest, type Json, type Reply } from './http';

/** What a subscription or an event stream has delivered so far. */
export interface Feed {
  items: Json[];
  errors: Json[];
  ended: boolean;
  stop(): void;
}

/** A user of the API, over real HTTP and WebSocket. */
export class Client {
  /** Sent with every request and handshake. */
  headers: Record<string, string> = {};
  /** Give it a jar, and it keeps and sends cookies as a browser does. */
  cookies: Map<string, string> | undefined;
  /** For every request. With `agent: false`, each has a connection of its own. */
  transport: Pick<HttpRequest, 'agent' | 'signal'> = {};
  private socket: SocketClient | undefined;

  constructor(
    private readonly server: { url: string },
    readonly token?: string,
  ) {}

  /** Sends a request, and leaves its answer unread. */
  async open(path: string, request: HttpRequest = {}): Promise<IncomingMessage> {
    const headers = { ...this.allHeaders(), ...request.headers };
    const response = await openRequest(this.server.url + path, { ...this.transport, ...request, headers });
    for (const cookie of response.headers['set-cookie'] ?? []) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      this.cookies?.set(name, value);
    }
    return response;
  }

  async send<Body = Json>(
    method: string,
    path: string,
    body?: string | Uint8Array,
    headers?: Record<string, string>,
  ): Promise<Reply<Body>> {
    return readReply(await this.open(path, { method, body, headers }));
  }

  get<Body = Json>(path: string): Promise<Reply<Body>> {
    return this.send('GET', `/api/v1${path}`);
  }

  post<Body = Json>(path: string, body?: unknown, method = 'POST'): Promise<Reply<Body>> {
    return this.send(method, `/api/v1${path}`, JSON.stringify(body));
  }

  /** A REST call that must succeed. With a body it is a POST, and text or bytes are sent as they are. */
  async rest<Body = Json>(path: string, body?: string | object): Promise<Reply<Body>> {
    const sent = typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body);
    const reply = await this.send<Body>(body === undefined ? 'GET' : 'POST', `/api/v1${path}`, sent);
    if (reply.status >= 300) throw new FailedRequest(path, reply);
    return reply;
  }

  graphql(query: string, variables?: object): Promise<Reply> {
    return this.send('POST', '/graphql', JSON.stringify({ query, variables }));
  }

  /** The value of an operation's one root field. */
  ask<Value = Json>(query: string, variables?: object): Promise<Value> {
    return this.askEncoded(JSON.stringify({ query, variables }));
  }

  /** The same, for a request that was made into JSON before the clock started. */
  async askEncoded<Value = Json>(request: string): Promise<Value> {
    const reply = await this.send('POST', '/graphql', request);
    if (!reply.body?.data || reply.body.errors) throw new FailedRequest('/graphql', reply);
    return Object.values(reply.body.data)[0] as Value;
  }

  /** A mutation whose arguments are written in place. It throws if the outcome is a failure. */
  async mutate<Value = Json>(call: string, selection = ''): Promise<Value> {
    const outcome = await this.ask(
      `mutation { ${call} { __typename ... on Failure { failed: message } ${selection} } }`,
    );
    if (outcome.failed) throw new Error(`${call}: ${outcome.failed}`);
    return outcome;
  }

  /** Creates a battle. */
  async create(input: object): Promise<Json> {
    return (await this.rest('/battles', { scenario: 'dawn', ...input })).body;
  }

  order(id: string, order: object | string, extras: object = {}): Promise<Reply> {
    const given = typeof order === 'string' ? { type: order } : order;
    return this.post(`/battles/${id}/orders`, { order: given, idempotencyKey: randomUUID(), ...extras });
  }

  async state(id: string, query = ''): Promise<Json> {
    return (await this.get(`/battles/${id}/state?${query}`)).body;
  }

  /** Its connection through graphql-ws, which never reconnects. */
  graphqlWs(): SocketClient {
    const { authorization, ...headers } = this.allHeaders();
    return (this.socket ??= createClient({
      url: this.socketUrl,
      connectionParams: this.connectionParams,
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers });
        }
      },
    }));
  }

  /** A new socket that has been greeted, for a caller that writes the protocol's messages itself. */
  async openSocket(): Promise<WebSocket> {
    const socket = new WebSocket(this.socketUrl, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.on('error', () => undefined);
    socket.send(JSON.stringify({ type: 'connection_init', payload: this.connectionParams }));
    await once(socket, 'message');
    return socket;
  }

  subscribe(query: string, variables?: Record<string, unknown>): Feed {
    const feed: Feed = { items: [], errors: [], ended: false, stop: () => undefined };
    feed.stop = this.graphqlWs().subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          errors ? feed.errors.push(...errors) : feed.items.push(Object.values(data ?? {})[0]),
        error: (error) => feed.errors.push(...[error].flat()),
        complete: () => (feed.ended = true),
      },
    );
    return feed;
  }

  /** The status and headers with which an event stream starts. */
  async peek(path: string): Promise<Reply> {
    const response = await this.open(path);
    response.destroy();
    return replyOf(response.statusCode ?? 0, Buffer.alloc(0), response);
  }

  /** Server-sent events, each as `{ id, data }`. */
  async events(path: string, headers?: Record<string, string>): Promise<Feed> {
    const response = await this.open(`/api/v1${path}`, { headers });
    const feed: Feed = { items: [], errors: [], ended: false, stop: () => response.destroy() };
    const read = async (): Promise<void> => {
      for await (const event of readEvents(response)) feed.items.push(event);
      feed.ended = true;
    };
    read().catch((error: unknown) => feed.errors.push(error));
    return feed;
  }

  async hangUp(): Promise<void> {
    await Promise.resolve(this.socket?.dispose()).catch(() => undefined);
    this.socket = undefined;
  }

  private get socketUrl(): string {
    return `${this.server.url.replace('http', 'ws')}/graphql`;
  }

  private get connectionParams(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  private allHeaders(): Record<string, string> {
    const cookie = this.cookies && [...this.cookies].map((pair) => pair.join('=')).join('; ');
    return { ...(cookie && { cookie }), ...this.connectionParams, ...this.headers };
  }
}

/** The server answered, and not with a success. */
export class FailedRequest extends Error {
  readonly status: number;

  constructor(path: string, { status, text }: Reply) {
    super(`${path} gave ${status}: ${text}`);
    this.status = status;
  }
}

export type Guest = Client & { token: string; guestId: string };

export async function newGuest(server: { url: string }, name?: string): Promise<Guest> {
  const { guest, token } = (await new Client(server).rest('/guests', { name })).body;
  return Object.assign(new Client(server, token), { guestId: guest.id }) as Guest;
}

/** A new account, made through the API. Its session is sent as a token. */
export async function signUp(server: { url: string }, username = 'sample'): Promise<Client> {
  const browser = Object.assign(new Client(server), { cookies: new Map<string, string>() });
  await browser.mutate(`signUp(input: { username: "${username}", password: "${randomUUID()}" })`);
  return new Client(server, [...browser.cookies.values()][0]);
}
