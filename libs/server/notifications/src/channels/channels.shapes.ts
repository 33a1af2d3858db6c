import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { choiceSchema } from '../inbox/inbox.shapes';

const LONGEST_ENDPOINT = 2000;

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url', 'base64url') === text;
  } catch {
    return false;
  }
}

export const pushSubscriptionSchema = z
  .strictObject({
    endpoint: z
      .url({ protocol: /^https?$/, error: 'This is not an http or https address' })
      .max(LONGEST_ENDPOINT)
      .describe("The address that the browser's push service gave it."),
    p256dh: z
      .string()
      .max(100)
      .refine(isPublicKey, 'This is not an uncompressed P-256 key in base64url')
      .describe("The browser's public key, in base64url."),
    auth: z
      .string()
      .regex(/^[\w-]{22}$/, 'This is not 16 bytes in base64url')
      .describe("The browser's secret, in base64url."),
  })
  .meta({ id: 'PushSubscription', description: 'What a browser got from its `PushManager`.' });

export const notificationSettingsSchema = z
  .object({
    choices: z.array(choiceSchema).describe('One for each kind.'),
    pushKey: z.string().nullable().describe("This server's public VAPID key; null when push is turned off."),
    isPushedHere: z.boolean().describe('Whether the browser that asks has subscribed.'),
    isMailed: z
      .boolean()
      .describe(
        'Whether this server sends mail, and the caller has confirmed an address and not unsubscribed.',
      ),
  })
  .meta({ id: 'NotificationSettings', description: 'What the caller is told, and where.' });

export type PushSubscription = z.infer<typeof pushSubscriptionSchema>;
export type NotificationSettings = z.infer<typeof notificationSettingsSchema>;
