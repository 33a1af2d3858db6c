import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import {
  battleConnectionSchema,
  createBattleSchema,
  createdBattleSchema,
  invitationPreviewSchema,
  seatTokenSchema,
} from './battles.shapes';
import { sharingSchema } from './sharing';

export const battlesGraphql: SchemaPart = {
  outputs: [createdBattleSchema, battleConnectionSchema, invitationPreviewSchema, seatTokenSchema],
  inputs: [createBattleSchema, sharingSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "One battle."
      battle(
        "The battle's id."
        id: ID!
        "The key in a spectator link. A seat needs none."
        key: String
        "One of the caller's seats, or spectator. By default his seat; on a shared screen, the side to act."
        viewer: Viewer
      ): BattleOutcome!
      "The battles that the caller created or sits in, newest first."
      myBattles(first: Int, after: String): BattleConnection!
      "A club's battles that the caller may see, newest first."
      clubBattles(club: ID!, first: Int, after: String): ClubBattlesOutcome!
      "What an invitation offers. This does not use it up."
      invitation("The token in the invitation." token: String!): InvitationPreviewOutcome!
    }

    extend type Mutation {
      "Creates a battle. It starts as soon as both sides are seated."
      createBattle(input: CreateBattleInput!): CreateBattleOutcome!
      "For its creator or an organiser of its club: says who may watch a battle."
      shareBattle(battle: ID!, input: BattleSharingInput!, expectedRevision: String): BattleOutcome!
      "For its creator or an organiser of its club: replaces the spectator link. The old one stops working."
      renewSpectatorLink(battle: ID!): BattleOutcome!
      "Takes the seat that an invitation offers."
      claimSeat(
        "The token in the invitation."
        token: String!
        "Your share of the key to the dice."
        contribution: String
      ): ClaimSeatOutcome!
      "For the creator: a new invitation to an open seat. The old one stops working."
      reissueInvitation(battle: ID!, seat: Seat!): InvitationOutcome!
      "A token with which a program can play the caller's seat. The old one stops working."
      issueSeatToken(battle: ID!, seat: Seat!): SeatTokenOutcome!
    }

    "A battle, if the caller may read it."
    union BattleOutcome = Battle | Conflict | NotFound | Forbidden
    "A page of a club's battles."
    union ClubBattlesOutcome = BattleConnection | NotFound | Forbidden
    "An invitation's offer."
    union InvitationPreviewOutcome = InvitationPreview | NotFound
    "The new battle, or why there is none."
    union CreateBattleOutcome = CreatedBattle | InvalidFile | NotFound | Forbidden
    "The battle from its new seat, or why the seat was not taken."
    union ClaimSeatOutcome = Battle | Refused | Conflict | NotFound | Forbidden
    "A new invitation."
    union InvitationOutcome = Invitation | Conflict | NotFound | Forbidden
    "A new token."
    union SeatTokenOutcome = SeatToken | NotFound | Forbidden
  `,
};
