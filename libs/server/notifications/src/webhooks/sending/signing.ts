import { createHmac, randomBytes } from 'node:crypto';
import type { WebhookRow } from '../webhooks.entities';

const PREFIX = 'whsec_';

export function newSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** The headers of the Standard Webhooks scheme. For a while after a rotation, the old secret signs too. */
export function signedHeaders(
  { secret, oldSecret, oldSecretUntil }: WebhookRow,
  id: string,
  body: string,
): Record<string, string> {
  const now = new Date();
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const secrets = oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret];
  const signatures = secrets.map((each) => {
    const key = Buffer.from(each.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
