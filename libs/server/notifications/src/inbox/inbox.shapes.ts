import { sideSchema } from '@sandtable/battle';
import { connectionSchema, forwardPageSchema, isUuid, LIMITS, linkSchema } from '@sandtable/server-platform';
import { z } from 'zod';

export const kindSchema = z
  .enum([
    'yourTurn',
    'challenge',
    'pairing',
    'resultToConfirm',
    'deadline',
    'placeFromWaitingList',
    'listReturned',
    'announcement',
    'battleFinished',
  ])
  .meta({ id: 'NotificationKind', description: 'What a notification is about.' });

export const channelSchema = z
  .enum(['inbox', 'push', 'email'])
  .meta({ id: 'NotificationChannel', description: 'A way of being told.' });

const notificationSchema = z
  .object({
    id: z.string().describe('For `markNotificationsRead`. Each new turn of a battle has a new one.'),
    kind: kindSchema,
    title: z.string().describe('One line of plain text.'),
    text: z.string().describe('More of it, as plain text. It may be empty.'),
    link: linkSchema,
    createdAt: z.number().describe('When it happened.'),
    isRead: z.boolean().describe('Whether it has been marked as read, or seen on its battle’s page.'),
    battleId: z.string().nullable().describe('The battle that it is about.'),
    side: sideSchema.nullable().describe('The side whose decision it is.'),
    competitionId: z.string().nullable().describe('The competition that it is about.'),
    challengeId: z.string().nullable().describe('The challenge that it is about.'),
    deadline: z.number().nullable().describe('For a reminder: when the time is up.'),
  })
  .meta({
    id: 'Notification',
    description: 'Something that the caller should know, and that is still true.',
  });

export const notificationConnectionSchema = connectionSchema('Notification', notificationSchema);

const unread = z.int().describe('How many notifications are unread.');

export const unreadCountSchema = z
  .object({ unread })
  .meta({ id: 'UnreadCount', description: "What is left in the caller's inbox." });

export const inboxUpdateSchema = z
  .object({
    unread,
    notifications: z
      .array(notificationSchema)
      .describe('The unread ones that this subscription has not sent before, oldest first.'),
  })
  .meta({ id: 'InboxUpdate', description: "The caller's inbox has changed." });

export const choiceSchema = z
  .object({
    kind: kindSchema,
    inbox: z.boolean().describe('Whether the inbox shows it.'),
    push: z.boolean().describe('Whether it goes to browsers that have subscribed.'),
    email: z.boolean().describe('Whether it goes to a confirmed address.'),
  })
  .meta({ id: 'NotificationChoice', description: 'Where one kind of notification goes.' });

const id = z.string().refine(isUuid, 'This is not an id');

export const inboxPageSchema = forwardPageSchema.extend({ unread: z.boolean().optional() });
export const markingSchema = z.object({ ids: z.array(id).max(LIMITS.pageSize).optional() });
export const followingSchema = z.object({ watching: id.optional() });
export const choosingSchema = z.object({ kind: kindSchema, channel: channelSchema, on: z.boolean() });

export type Kind = z.infer<typeof kindSchema>;
export type Channel = z.infer<typeof channelSchema>;
export type Notification = z.infer<typeof notificationSchema>;
export type UnreadCount = z.infer<typeof unreadCountSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type InboxPage = z.infer<typeof inboxPageSchema>;
export type Marking = z.infer<typeof markingSchema>;
export type Following = z.infer<typeof followingSchema>;
export type Choosing = z.infer<typeof choosingSchema>;

/** Its notifications are read only if they are selected, which a bell does not do. */
export interface InboxUpdate extends UnreadCount {
  notifications(): Promise<Notification[]>;
}
