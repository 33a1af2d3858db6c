import type { SchemaPart } from '@sandtable/server-platform';
import { newGuestSchema } from './guests.shapes';
import { recoveryLinkSchema } from './recovery';

export const guestsGraphql: SchemaPart = {
  outputs: [newGuestSchema, recoveryLinkSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller; null before \`startSession\`."
      me: Guest
      "Whether the caller is a guest who has made a recovery link."
      hasRecoveryLink: Boolean!
    }

    extend type Mutation {
      "For a browser: keeps its guest, or makes one, in an HttpOnly cookie. Call it before opening a WebSocket."
      startSession("Sets the display name, if given." name: String): GuestOutcome!
      "For a program: makes a guest, and returns its bearer token."
      createGuest("The display name." name: String): NewGuestOutcome!
      "Sets or removes the caller's display name."
      renameGuest("Null removes it." name: String): GuestOutcome!
      "For a guest: a link that leads back to their battles if the cookie is lost. The old one stops working."
      renewRecoveryLink: RecoveryLinkOutcome!
      "Makes this browser the guest of a recovery link. That guest's other cookies and tokens end."
      recoverGuest(
        "The token in the link."
        token: String!
        "True to go ahead though this browser's present guest has battles, which it leaves behind."
        leaveGuest: Boolean
      ): RecoverGuestOutcome!
    }

    "A new recovery link, unless the caller has an account."
    union RecoveryLinkOutcome = RecoveryLink | Conflict | Forbidden
    "The guest that the browser has become."
    union RecoverGuestOutcome = Guest | Conflict | NotFound | Forbidden
    "A new guest, unless guest play is off."
    union NewGuestOutcome = NewGuest | Forbidden
    "The caller's identity."
    union GuestOutcome = Guest | Forbidden
  `,
};
