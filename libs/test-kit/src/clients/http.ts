import { Agent, request, type IncomingMessage, type RequestOptions } from 'node:http';

/** An answer's JSON, where the caller states no type. A test checks it by what it expects of it. */
export type Json = any;

/** All but the status and the bytes is worked out when it is read, so a large answer holds nothing up. */
export interface Reply<Body = Json> {
  status: number;
  bytes: Buffer;
  readonly headers: Headers;
  readonly text: string;
  /** Undefined unless the answer is JSON. */
  readonly body: Body;
}

export interface HttpRequest extends Pick<RequestOptions, 'method' | 'path' | 'agent' | 'signal'> {
  headers?: Record<string, string>;
  /** Sent as JSON, unless the headers say otherwise. */
  body?: string | Uint8Array;
}

/** The connections that are kept open, for every request that names no agent. */
export const sharedAgent = new Agent({ keepAlive: true, scheduling: 'fifo' });

function jsonIn(text: string, type: string | undefined): Json {
  try {
    return (type?.includes('json') ?? text.startsWith('{')) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function replyOf<Body>(status: number, bytes: Buffer, response?: IncomingMessage): Reply<Body> {
  let text: string | undefined;
  let body: Body | undefined;
  return {
    status,
    bytes,
    get headers() {
      const all = Object.entries(response?.headersDistinct ?? {});
      return new Headers(all.flatMap(([name, values = []]) => values.map((value) => [name, value])));
    },
    get text() {
      return (text ??= bytes.toString().replace(/^\uFEFF/, ''));
    },
    get body() {
      return (body ??= jsonIn(this.text, response?.headers['content-type']) as Body);
    },
  };
}

/** Sends a request just as it is given. Far lighter than `fetch`, which matters beside a server that is being timed. */
export function openRequest(url: string, { body, ...options }: HttpRequest): Promise<IncomingMessage> {
  const headers = {
    ...(body?.length && { 'content-type': 'application/json' }),
    ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
    ...options.headers,
  };
  return new Promise((resolve, reject) =>
    request(url, { ...options, agent: options.agent ?? sharedAgent, headers }, resolve)
      .on('error', reject)
      .end(body),
  );
}

export function readReply<Body>(response: IncomingMessage): Promise<Reply<Body>> {
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) =>
    response
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('end', () => resolve(replyOf(response.statusCode ?? 0, Buffer.concat(chunks), response)))
      .on('error', reject),
  );
}

/** Server-sent events, until the stream ends. */
export async function* readEvents(response: IncomingMessage): AsyncGenerator<{ id: number; data: Json }> {
  let rest = '';
  for await (const text of response.setEncoding('utf8')) {
    const blocks = (rest + text).split('\n\n');
    rest = blocks.pop() ?? '';
    for (const block of blocks) {
      const [id, data] = [/^id: (.*)$/m.exec(block)?.[1], /^data: (.*)$/m.exec(block)?.[1]];
      if (data) yield { id: Number(id), data: JSON.parse(data) };
    }
  }
}
