// Inner parts that only tests, drills and benchmarks reach for.
export type { ResolveHost } from '../sending/resolve-host';
export { WEBHOOK_LIMITS, WEBHOOK_TIMES } from '../webhooks/limits';
export { PAYLOADS } from '../webhooks/messages/payloads';
export { Outbox } from '../webhooks/sending/outbox';
export { WebhookSettings } from '../webhooks/webhook-settings';
export type { Delivery } from '../webhooks/webhooks.shapes';
export { channelsGraphql } from '../channels/channels.graphql';
export { inboxGraphql } from '../inbox/inbox.graphql';
