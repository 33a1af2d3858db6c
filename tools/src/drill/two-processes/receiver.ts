import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { notOnce } from '../clients/checks';
import type { Field } from '../clients/field';
import { PATIENCE_SECONDS } from '../clients/table';
import type { Visitor } from '../clients/visitor';
import { listen } from '../harness/listening';
import { until } from '../harness/waiting';

export const WEBHOOK_TYPES = [
  'battle.your_turn',
  'battle.finished',
  'round.published',
  'result.confirmed',
] as const;

type WebhookType = (typeof WEBHOOK_TYPES)[number];

interface Payload {
  type: WebhookType;
  data: Partial<Record<'battle' | 'game' | 'competition', { id: string }>> & { seq?: number };
}

/** Takes webhooks on loopback. An event may come many times, but always under one id. */
export class Receiver {
  private readonly signers: Webhook[] = [];
  /** The event of each `webhook-id`. */
  private readonly heard = new Map<string, string>();
  private readonly expected: string[] = [];
  private url = '';

  private constructor(private readonly field: Field) {}

  static async start(field: Field): Promise<Receiver> {
    const receiver = new Receiver(field);
    receiver.url = await listen(field.ground, (request, response) => {
      text(request).then(
        (body) => response.end(void receiver.hear(request, body)),
        () => response.destroy(),
      );
    });
    return receiver;
  }

  /** Adds a webhook for a person, or for his club. */
  async subscribe(owner: Visitor, events: string[], club?: string): Promise<void> {
    const url = `${this.url}${this.signers.length}`;
    const create = club ? `createClubWebhook(club: "${club}", ` : 'createWebhook(';
    const { body } = await owner.graphql<{ secret?: string }>(
      `mutation ($input: NewWebhookInput!) { ${create}input: $input) {
        ... on IssuedWebhook { secret } ... on Failure { message } } }`,
      { input: { name: 'Sample Receiver', url, events } },
    );
    if (!body.secret) throw new Error(`A webhook was refused: ${JSON.stringify(body)}`);
    this.signers.push(new Webhook(body.secret));
  }

  /** `id` is that of the event's battle, or else its game, or else its competition. A turn's has its entry too. */
  expect(type: WebhookType, id: string): void {
    this.expected.push(`${type} ${id}`);
    this.field.tally.count(`webhooks of ${type}`);
  }

  async awaitDelivery(type: WebhookType, id: string): Promise<void> {
    this.expect(type, id);
    const hasCome = (): boolean => [...this.heard.values()].includes(`${type} ${id}`);
    await until(`the webhook ${type} of ${id}`, hasCome, PATIENCE_SECONDS);
  }

  async audit(): Promise<void> {
    const faults = (): string[] => notOnce(this.expected, [...this.heard.values()]);
    await until('webhooks', () => faults().length === 0, PATIENCE_SECONDS).catch(() => undefined);
    for (const fault of faults()) this.field.tally.fault(`The webhook ${fault}.`);
  }

  private hear({ url, headers }: IncomingMessage, body: string): void {
    const signer = this.signers[Number(url?.slice(1))] as Webhook;
    // A wrong signature throws, which fails the drill.
    const { type, data } = signer.verify(body, headers as Record<string, string>) as Payload;
    const id = String(headers['webhook-id']);
    this.field.tally.count('webhooks delivered again', Number(this.heard.has(id)));
    const subject = (data.battle ?? data.game ?? data.competition)?.id;
    this.heard.set(id, `${type} ${subject}${type === 'battle.your_turn' ? ` at ${data.seq}` : ''}`);
  }
}
