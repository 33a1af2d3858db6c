import type { SchemaPart } from '@sandtable/server-platform';
import { channelSchema } from '../inbox/inbox.shapes';
import * as shapes from './channels.shapes';

export const channelsGraphql: SchemaPart = {
  outputs: [shapes.notificationSettingsSchema],
  inputs: [shapes.pushSubscriptionSchema, channelSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "What the caller is told on each channel."
      myNotificationSettings: NotificationSettingsOutcome!
    }

    extend type Mutation {
      "Turns one kind of notification on or off for one channel."
      setNotificationChoice(
        "What it is about."
        kind: NotificationKind!
        "Where it goes."
        channel: NotificationChannel!
        "Whether it is wanted there."
        on: Boolean!
      ): NotificationSettingsOutcome!
      "Stops all notifications by email, as a mail's unsubscribe link does, or starts them again."
      setMailed("Whether they are wanted." on: Boolean!): NotificationSettingsOutcome!
      "Sends notifications to this browser by Web Push, until it signs out."
      setPushSubscription(input: PushSubscriptionInput!): NotificationSettingsOutcome!
      "Stops sending them to this browser."
      removePushSubscription: NotificationSettingsOutcome!
    }

    "The settings as they now are."
    union NotificationSettingsOutcome = NotificationSettings | Conflict | Forbidden
  `,
};
