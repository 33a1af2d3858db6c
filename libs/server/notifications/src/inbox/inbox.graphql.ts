import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from './inbox.shapes';

export const inboxGraphql: SchemaPart = {
  outputs: [shapes.notificationConnectionSchema, shapes.unreadCountSchema, shapes.inboxUpdateSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller's inbox, newest first. What is no longer true has gone from it."
      myNotifications(
        "Only those that are unread."
        unread: Boolean
        first: Int
        after: String
      ): NotificationsOutcome!
    }

    extend type Mutation {
      "Marks the caller's notifications as read. One that is read is neither pushed nor mailed."
      markNotificationsRead("By default, all of them." ids: [ID!]): UnreadCountOutcome!
    }

    extend type Subscription {
      "The caller's inbox: all that is unread at once, and then each change."
      inboxUpdates(
        "A battle that the caller is looking at. Its notifications count as read. A token needs \`play\` for this."
        watching: ID
      ): InboxUpdateOutcome!
    }

    "A page of the inbox."
    union NotificationsOutcome = NotificationConnection | Forbidden
    "What is still unread."
    union UnreadCountOutcome = UnreadCount | Forbidden
    "A change to the inbox, or why no more will come."
    union InboxUpdateOutcome = InboxUpdate | Forbidden
  `,
};
