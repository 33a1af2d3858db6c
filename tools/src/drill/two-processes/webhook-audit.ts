import { LOOPBACK, until, verified, WebhookEndpoint, WebhookReceiver } from '@sandtable/test-kit';
import { notOnce } from '../clients/checks';
import type { System } from '../clients/system';
import { PATIENCE_SECONDS } from '../clients/played-battle';
import type { RetryingClient } from '../clients/retrying-client';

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
export class WebhookAudit {
  /** The event of each `webhook-id`. */
  private readonly heard = new Map<string, string>();
  private readonly expected: string[] = [];

  private constructor(
    private readonly system: System,
    private readonly receiver: WebhookReceiver,
  ) {}

  static async start(system: System): Promise<WebhookAudit> {
    return new WebhookAudit(system, await new WebhookReceiver().start(system.sandbox));
  }

  /** Adds a webhook for a person, or for their club. */
  async subscribe(owner: RetryingClient, events: string[], club?: string): Promise<void> {
    const endpoint = new WebhookEndpoint(this.receiver, LOOPBACK);
    endpoint.answer = (response, request) => {
      // A wrong signature throws, which fails the drill.
      this.hear(String(request.headers['webhook-id']), verified(request, endpoint.secret));
      response.end();
    };
    const create = club ? `createClubWebhook(club: "${club}", ` : 'createWebhook(';
    const { body } = await owner.graphql<{ secret?: string }>(
      `mutation ($input: NewWebhookInput!) { ${create}input: $input) {
        ... on IssuedWebhook { secret } ... on Failure { message } } }`,
      { input: { name: 'Sample Receiver', url: endpoint.url, events } },
    );
    if (!body.secret) throw new Error(`A webhook was refused: ${JSON.stringify(body)}`);
    endpoint.secret = body.secret;
  }

  /** `id` is that of the event's battle, or else its game, or else its competition. A turn's has its entry too. */
  expect(type: WebhookType, id: string): void {
    this.expected.push(`${type} ${id}`);
    this.system.tally.count(`webhooks of ${type}`);
  }

  async awaitDelivery(type: WebhookType, id: string): Promise<void> {
    this.expect(type, id);
    const hasCome = (): boolean => [...this.heard.values()].includes(`${type} ${id}`);
    await until(hasCome, `the webhook ${type} of ${id}`, PATIENCE_SECONDS);
  }

  async audit(): Promise<void> {
    const faults = (): string[] => notOnce(this.expected, [...this.heard.values()]);
    await until(() => faults().length === 0, 'webhooks', PATIENCE_SECONDS).catch(() => undefined);
    for (const fault of faults()) this.system.tally.fault(`The webhook ${fault}.`);
  }

  private hear(id: string, { type, data }: Payload): void {
    this.system.tally.count('webhooks delivered again', Number(this.heard.has(id)));
    const subject = (data.battle ?? data.game ?? data.competition)?.id;
    this.heard.set(id, `${type} ${subject}${type === 'battle.your_turn' ? ` at ${data.seq}` : ''}`);
  }
}
