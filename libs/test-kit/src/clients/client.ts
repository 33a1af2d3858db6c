import { createClient, type Client as SocketClient } from 'graphql-ws';
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  body: any;
}

/** What a subscription or an event stream has delivered so far. */
export interface Feed {
  items: any[];
  errors: any[];
  ended: boolean;
  stop(): void;
}

/** A user of the API, over real HTTP and WebSocket. */
export class Client {
  /** Sent with every request and handshake. */
  headers: Record<string, string> = {};
  /** Give it a jar, and it keeps and sends cookies as a browser does. */
  cookies: Map<string, string> | undefined;
  private socket: SocketClient | undefined;

  constructor(
    private readonly server: { url: string },
    readonly token?: string,
  ) {}

  async send(
    method: string,
    path: string,
    body?: string | Buffer,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const response = await fetch(this.server.url + path, {
      method,
      body: body as RequestInit['body'],
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...this.allHeaders(),
        ...headers,
      },
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(header)!;
      this.cookies?.set(name!, value!);
    }
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  get(path: string): Promise<Reply> {
    return this.send('GET', `/api/v1${path}`);
  }

  post(path: string, body?: unknown, method = 'POST'): Promise<Reply> {
    return this.send(method, `/api/v1${path}`, JSON.stringify(body));
  }

  graphql(query: string, variables?: object): Promise<Reply> {
    return this.send('POST', '/graphql', JSON.stringify({ query, variables }));
  }

  /** The value of an operation's one root field. */
  async ask(query: string, variables?: object): Promise<any> {
    const { body } = await this.graphql(query, variables);
    if (body.errors) throw new Error(JSON.stringify(body.errors));
    return Object.values(body.data)[0];
  }

  async create(input: object): Promise<any> {
    const { status, body, text } = await this.post('/battles', { scenario: 'dawn', ...input });
    if (status !== 201) throw new Error(text);
    return body;
  }

  order(id: string, order: object | string, extras: object = {}): Promise<Reply> {
    const given = typeof order === 'string' ? { type: order } : order;
    return this.post(`/battles/${id}/orders`, { order: given, idempotencyKey: randomUUID(), ...extras });
  }

  async state(id: string, query = ''): Promise<any> {
    return (await this.get(`/battles/${id}/state?${query}`)).body;
  }

  subscribe(query: string, variables?: Record<string, unknown>): Feed {
    const { authorization, ...headers } = this.allHeaders();
    this.socket ??= createClient({
      url: `${this.server.url.replace('http', 'ws')}/graphql`,
      connectionParams: this.token ? { authorization: `Bearer ${this.token}` } : {},
      retryAttempts: 0,
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers });
        }
      },
    });
    const feed: Feed = { items: [], errors: [], ended: false, stop: () => undefined };
    feed.stop = this.socket.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          errors ? feed.errors.push(...errors) : feed.items.push(Object.values(data!)[0]),
        error: (error) => feed.errors.push(...[error].flat()),
        complete: () => (feed.ended = true),
      },
    );
    return feed;
  }

  /** The status with which an event stream starts. */
  async peek(path: string): Promise<{ status: number; text: string }> {
    const response = await fetch(this.server.url + path, { headers: this.allHeaders() });
    await response.body?.cancel();
    return { status: response.status, text: response.statusText };
  }

  /** Server-sent events, each as `{ id, data }`. */
  async events(path: string, headers: Record<string, string> = {}): Promise<Feed> {
    const stopping = new AbortController();
    const response = await fetch(`${this.server.url}/api/v1${path}`, {
      headers: { ...this.allHeaders(), ...headers },
      signal: stopping.signal,
    });
    const feed: Feed = { items: [], errors: [], ended: false, stop: () => stopping.abort() };
    const read = async (): Promise<void> => {
      let rest = '';
      for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
        const blocks = (rest + text).split('\n\n');
        rest = blocks.pop()!;
        for (const [, id, data] of blocks.map((block) => /^id: (\d+)\ndata: (.*)$/s.exec(block) ?? [])) {
          if (data) feed.items.push({ id: Number(id), data: JSON.parse(data) });
        }
      }
      feed.ended = true;
    };
    read().catch((error) => feed.errors.push(error));
    return feed;
  }

  async hangUp(): Promise<void> {
    await Promise.resolve(this.socket?.dispose()).catch(() => undefined);
    this.socket = undefined;
  }

  private allHeaders(): Record<string, string> {
    const cookie = [...(this.cookies ?? [])].map((pair) => pair.join('=')).join('; ');
    return {
      ...(cookie && { cookie }),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...this.headers,
    };
  }
}
