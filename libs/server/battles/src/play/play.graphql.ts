import { oddsSchema } from '@sandtable/battle';
import type { SchemaPart } from '@sandtable/server-platform';
import {
  battleUpdateSchema,
  giveOrderSchema,
  orderAcceptedSchema,
  timelineConnectionSchema,
} from './play.shapes';

export const playGraphql: SchemaPart = {
  outputs: [battleUpdateSchema, orderAcceptedSchema, timelineConnectionSchema, oddsSchema],
  inputs: [giveOrderSchema],
  sdl: /* GraphQL */ `
    extend type Battle {
      "The state now, or just after an entry. Null if there is no such entry."
      state("An entry's number. By default, the latest." at: Int): BattleState
      "The log in words, oldest first. A cursor is a sequence number."
      timeline(first: Int, after: String, last: Int, before: String): TimelineConnection!
      "What an order would probably do, from what the viewer knows. Null for an order that has no odds."
      odds("The order to weigh." order: OrderInput!): Odds
    }

    extend type Mutation {
      "Gives an order. It is answered only after it has been stored."
      giveOrder(battle: ID!, input: GiveOrderInput!): GiveOrderOutcome!
    }

    extend type Subscription {
      "Every entry after \`after\`, once and in order. It ends when the battle has closed."
      battleUpdates(
        battle: ID!
        "The key in a spectator link."
        key: String
        "As for \`battle\`. It stays the same for the whole subscription."
        viewer: Viewer
        "The last entry that you have; 0 for all. By default, the latest."
        after: Int
      ): BattleUpdateOutcome!
    }

    "What became of an order."
    union GiveOrderOutcome = OrderAccepted | Refused | AnswerNeeded | Conflict | NotFound | Forbidden
    "An entry; or, once and as the last message, why there will be none."
    union BattleUpdateOutcome = BattleUpdate | Conflict | NotFound | Forbidden
  `,
};
