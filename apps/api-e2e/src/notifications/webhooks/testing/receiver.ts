import { LOOPBACK, RECEIVER_NAME, until, type Client } from '@sandtable/test-kit';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Webhook as Verifier } from 'standardwebhooks';
import type { Delivery } from '../../../../../../libs/server/notifications/src/webhooks/webhooks.shapes';

export const CLUB_EVENTS = ['battleFinished', 'roundPublished', 'resultConfirmed'];
export const ALL_EVENTS = ['yourTurn', ...CLUB_EVENTS];

export interface Heard {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}

export function verified({ body, headers }: Heard, secret: string): any {
  return new Verifier(secret).verify(body, headers as Record<string, string>);
}

/** A webhook, with its own path on the receiver. */
export class TestHook {
  id!: string;
  secret!: string;
  readonly heard: Heard[] = [];
  /** Answers each request. It may also leave one unanswered. */
  answer: (response: ServerResponse) => unknown = (response) => response.writeHead(204).end();

  constructor(
    public keeper: Client,
    readonly url: string,
  ) {}

  /** What has come, each with its signature checked. */
  get payloads(): any[] {
    return this.heard.map((request) => verified(request, this.secret));
  }

  answerWith(status: number, headers = {}, text = ''): void {
    this.answer = (response) => response.writeHead(status, headers).end(text);
  }

  async read(): Promise<any> {
    return (await this.keeper.get(`/webhooks/${this.id}`)).body;
  }

  async change(changes: object): Promise<any> {
    return (await this.keeper.post(`/webhooks/${this.id}`, changes, 'PUT')).body;
  }

  /** Oldest first. */
  async log(): Promise<Delivery[]> {
    const { body } = await this.keeper.get(`/webhooks/${this.id}/deliveries?first=500`);
    return body.edges.map(({ node }: any) => node).reverse();
  }

  /** The log, once nothing in it is pending. */
  settled(): Promise<Delivery[]> {
    return until(async () =>
      [await this.log()].find((log) => log.every(({ status }) => status !== 'pending')),
    );
  }

  /** The payloads that have come since the last call, once nothing is pending. */
  async news(): Promise<any[]> {
    await this.settled();
    return this.heard.splice(0).map((request) => verified(request, this.secret));
  }

  async ping(): Promise<Delivery> {
    const { id } = (await this.keeper.post(`/webhooks/${this.id}/ping`)).body;
    return (await this.settled()).find((each) => each.id === id)!;
  }
}

/** An HTTP server on loopback, for one suite. */
export function receiverForSuite() {
  const hooks: TestHook[] = [];
  const http = createServer(async (request, response) => {
    const { url = '', headers } = request;
    const body = Buffer.concat(await request.toArray()).toString();
    const hook = hooks[parseInt(url.slice(1))]!;
    hook.heard.push({ url, headers, body, at: Date.now() });
    hook.answer(response);
  }).on('connection', () => receiver.connections++);
  beforeAll(() => once(http.listen(0, LOOPBACK), 'listening'));
  afterAll(() => http.close().closeAllConnections());

  const receiver = {
    connections: 0,
    port: () => (http.address() as AddressInfo).port,
    /** A new webhook of this person's, or of a club's. */
    async hook(keeper: Client, { club, ...input }: any = {}): Promise<TestHook> {
      const hook = new TestHook(keeper, `http://${RECEIVER_NAME}:${receiver.port()}/${hooks.length}`);
      hooks.push(hook);
      const usual = { name: 'Sample', url: hook.url, events: club ? CLUB_EVENTS : ALL_EVENTS };
      const { body, text } = await keeper.post(club ? `/clubs/${club}/webhooks` : '/webhooks', {
        ...usual,
        ...input,
      });
      if (!body.secret) throw new Error(text);
      return Object.assign(hook, { id: body.webhook.id, secret: body.secret });
    },
  };
  return receiver;
}
