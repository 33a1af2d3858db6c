export { NOTIFICATION_VALUES } from './enum-values';
export { NotificationsModule } from './notifications.module';
export { webhookRequestsOf } from './webhooks/openapi';
export { WebhookSender } from './webhooks/sending/sender';
export type { WebhookOptions } from './webhooks/webhook-settings';
export { webhookData } from './webhooks/webhooks.data';
export { DeliveryRow, WebhookRow } from './webhooks/webhooks.entities';
