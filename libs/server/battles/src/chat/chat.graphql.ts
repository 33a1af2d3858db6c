import type { SchemaPart } from '@sandtable/server-platform';
import { chatConnectionSchema, sendMessageSchema } from './chat.shapes';

export const chatGraphql: SchemaPart = {
  outputs: [chatConnectionSchema],
  inputs: [sendMessageSchema],
  sdl: /* GraphQL */ `
    extend type Battle {
      "The seats' chat, oldest first. Null for a caller who has no seat."
      chat(first: Int, after: String, last: Int, before: String): ChatConnection
    }

    extend type Mutation {
      "Writes to the other seats."
      sendMessage(battle: ID!, input: SendMessageInput!): ChatMessageOutcome!
    }

    extend type Subscription {
      "Every message after \`after\`, once and in order."
      chatMessages(
        battle: ID!
        "The last message that you have; 0 for all. By default, the latest."
        after: Int
      ): ChatMessageOutcome!
    }

    "A message, if the caller has a seat."
    union ChatMessageOutcome = ChatMessage | NotFound | Forbidden
  `,
};
