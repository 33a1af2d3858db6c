import type { Delivery } from '@sandtable/server-notifications/testing';
import { Sandbox, until, verified, WebhookEndpoint, WebhookReceiver, type Client } from '@sandtable/test-kit';

export const CLUB_EVENTS = ['battleFinished', 'roundPublished', 'resultConfirmed'];
export const ALL_EVENTS = ['yourTurn', ...CLUB_EVENTS];

/** A webhook that a test has made through the API. */
export class TestHook extends WebhookEndpoint {
  id!: string;

  constructor(
    receiver: WebhookReceiver,
    public keeper: Client,
  ) {
    super(receiver);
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

export function receiverForSuite() {
  const [sandbox, receiver] = [new Sandbox(), new WebhookReceiver()];
  beforeAll(() => receiver.start(sandbox));
  afterAll(() => sandbox.clear());

  return Object.assign(receiver, {
    /** A new webhook of this person's, or of a club's. */
    async hook(keeper: Client, { club, ...input }: any = {}): Promise<TestHook> {
      const hook = new TestHook(receiver, keeper);
      const usual = { name: 'Sample', url: hook.url, events: club ? CLUB_EVENTS : ALL_EVENTS };
      const { body, text } = await keeper.post(club ? `/clubs/${club}/webhooks` : '/webhooks', {
        ...usual,
        ...input,
      });
      if (!body.secret) throw new Error(text);
      return Object.assign(hook, { id: body.webhook.id, secret: body.secret });
    },
  });
}
