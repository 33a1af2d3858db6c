import type { SchemaPart } from '@sandtable/server-platform';
import { invitationPreviewSchema, seatTokenSchema } from './seats.shapes';

export const OFFER_SEAT =
  "An invitation to a taken seat. Its holder's works at once; the umpire's waits five minutes, and the creator's, which is only for a guest's seat, 24 hours, even if the creator is the umpire. The holder can contest either.";
export const KEEP_SEAT =
  "Ends any offer of the caller's seat, their own or the creator's, and any sharing of it.";
export const SHARE_SEAT =
  "Lets the caller's opponent play the caller's seat too, so that one phone serves both. It shows them its secrets. `keepSeat` ends it.";
export const TAKE_RESERVED_SEAT =
  'Takes the seat that is reserved for the caller. Play begins when both sides have.';

export const seatsGraphql: SchemaPart = {
  outputs: [invitationPreviewSchema, seatTokenSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "What an invitation offers. This does not use it up."
      invitation("The token in the invitation." token: String!): InvitationPreviewOutcome!
    }

    extend type Mutation {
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
      "${OFFER_SEAT}"
      offerSeat(battle: ID!, seat: Seat!): OfferSeatOutcome!
      "${KEEP_SEAT}"
      keepSeat(battle: ID!, seat: Seat!): ClaimSeatOutcome!
      "${SHARE_SEAT}"
      shareSeat(battle: ID!, seat: Seat!): ClaimSeatOutcome!
      "${TAKE_RESERVED_SEAT}"
      takeReservedSeat(battle: ID!, "Your share of the key to the dice." contribution: String): ClaimSeatOutcome!
    }

    "An invitation's offer."
    union InvitationPreviewOutcome = InvitationPreview | NotFound
    "The battle from its new seat, or why the seat was not taken."
    union ClaimSeatOutcome = Battle | Refused | Conflict | NotFound | Forbidden
    "A new invitation."
    union InvitationOutcome = Invitation | Conflict | NotFound | Forbidden
    "A new token."
    union SeatTokenOutcome = SeatToken | NotFound | Forbidden
    "An invitation to a taken seat, or why there is none."
    union OfferSeatOutcome = Invitation | Refused | Conflict | NotFound | Forbidden
  `,
};
