import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import type { Json } from '../clients/http';
import type { Sandbox } from '../processes/sandbox';
import { RECEIVER_NAME } from './fake-dns';

export interface WebhookRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}

/** A request's payload. It throws if the signature is wrong. */
export function verified({ body, headers }: WebhookRequest, secret: string): Json {
  return new Webhook(secret).verify(body, headers as Record<string, string>);
}

/** One webhook's path on a receiver. */
export class WebhookEndpoint {
  readonly url: string;
  secret = '';
  readonly heard: WebhookRequest[] = [];
  /** Answers each request. It may also leave one unanswered. */
  answer: (response: ServerResponse, request: WebhookRequest) => unknown = (response) =>
    response.writeHead(204).end();

  /** A server with the real DNS needs `LOOPBACK` as the host. */
  constructor({ port, endpoints }: WebhookReceiver, host = RECEIVER_NAME) {
    this.url = `http://${host}:${port}/${endpoints.push(this) - 1}`;
  }

  /** What has come, each with its signature checked. */
  get payloads(): Json[] {
    return this.heard.map((request) => verified(request, this.secret));
  }

  answerWith(status: number, headers = {}, body = ''): void {
    this.answer = (response) => response.writeHead(status, headers).end(body);
  }
}

/** An HTTP server on loopback, which hands each request to the endpoint that its path names. */
export class WebhookReceiver {
  readonly endpoints: WebhookEndpoint[] = [];
  port = 0;
  connections = 0;

  async start(sandbox: Sandbox): Promise<this> {
    const { server, port } = await sandbox.listen(async (request, response) => {
      const { url = '', headers } = request;
      // Its sender may be killed in mid-request.
      const body = await text(request).catch(() => undefined);
      if (body === undefined) return;
      const heard = { url, headers, body, at: Date.now() };
      const endpoint = this.endpoints[parseInt(url.slice(1))] as WebhookEndpoint;
      endpoint.heard.push(heard);
      endpoint.answer(response, heard);
    });
    server.on('connection', () => this.connections++);
    this.port = port;
    return this;
  }
}
