import { Client, openRequest, readReply, replyOf, type Reply as HttpReply } from '@sandtable/test-kit';
import { Agent } from 'node:http';
import { WebSocket } from 'ws';

export interface Request {
  /** `SOCKET` sends the body as one message of graphql-ws. */
  method: string;
  path: string;
  token?: string;
  body?: string | Uint8Array;
  headers?: Record<string, string>;
}

/** Its status is 0 when no answer came. A socket's close code is given as the status that it stands for. */
export type Reply<Body = unknown> = HttpReply<Body> & { ms: number };

/** The id that a `SOCKET` request gives its operation. Each is sent with a new one in its place. */
export const OPERATION_ID = '@id';

const CLOSE_STATUSES: Record<number, number> = { 1006: 0, 1009: 413, 1011: 500, 4500: 500 };

const answerOf = (status: number, text: string): HttpReply => replyOf(status, Buffer.from(text));

/** Sends bytes just as they are given, which no ordinary client would. */
export class RawClient {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly sockets = new Map<string | undefined, WebSocket>();
  sent = 0;

  constructor(
    readonly url: string,
    private readonly patienceMs = 60_000,
  ) {}

  async send<Body>(request: Request): Promise<Reply<Body>> {
    this.sent++;
    const started = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const answer = await Promise.race([
      request.method === 'SOCKET' ? this.overSocket(request) : this.overHttp(request),
      new Promise<HttpReply>((resolve) => {
        timer = setTimeout(resolve, this.patienceMs, answerOf(0, `it hung for ${this.patienceMs} ms`));
      }),
    ]).catch((error: Error) => answerOf(0, error.message));
    clearTimeout(timer);
    return Object.assign(answer, { ms: performance.now() - started });
  }

  /** The socket of this token, which is opened again after the server has closed it. */
  async socketOf(token: string | undefined): Promise<WebSocket> {
    const known = this.sockets.get(token);
    if (known?.readyState === WebSocket.OPEN) return known;
    const socket = await new Client(this, token).openSocket();
    this.sockets.set(token, socket);
    return socket;
  }

  close(): void {
    this.agent.destroy();
    for (const socket of this.sockets.values()) socket.terminate();
  }

  private async overHttp({ method, path, token, body = '', headers: given }: Request): Promise<HttpReply> {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...given };
    return readReply(await openRequest(this.url, { method, path, headers, body, agent: this.agent }));
  }

  private async overSocket({ token, body = '', path }: Request): Promise<HttpReply> {
    const socket = await this.socketOf(token);
    const id = String(this.sent).padStart(OPERATION_ID.length, '0');
    const marker = `after ${id}`;
    const answered = new Promise<HttpReply>((resolve) => {
      socket.on('close', (code, reason) =>
        resolve(answerOf(CLOSE_STATUSES[code] ?? 400, `${code} ${reason}`)),
      );
      socket.on('message', (data) => {
        const message = JSON.parse(String(data)) as { id?: string; type: string; payload?: object };
        if (message.type === 'error') resolve(answerOf(400, JSON.stringify({ errors: message.payload })));
        else if (message.id === marker) resolve(answerOf(200, '{}'));
        else if (message.id === id) resolve(answerOf(200, JSON.stringify(message.payload ?? {})));
      });
    });
    socket.send(typeof body === 'string' ? body.replace(OPERATION_ID, id) : body);
    // Silence is a right answer to some messages, so a second one shows that the server has read the first.
    if (path === MAY_BE_SILENT)
      socket.send(JSON.stringify({ id: marker, type: 'subscribe', payload: { query: '{ me { id } }' } }));
    const answer = await answered;
    socket.removeAllListeners('message').removeAllListeners('close');
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ id, type: 'complete' }));
    return answer;
  }
}

/** As the path of a `SOCKET` request: a subscription with nothing to tell, or a message that needs no answer. */
export const MAY_BE_SILENT = '/graphql (may be silent)';
