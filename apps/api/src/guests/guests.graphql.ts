import type { SchemaPart } from '../graphql/schema-part';
import { newGuestSchema } from './guests.shapes';

export const guestsGraphql: SchemaPart = {
  outputs: [newGuestSchema],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Query {
      "The caller; null before \`startSession\`."
      me: Guest
    }

    extend type Mutation {
      "For a browser: keeps its guest, or makes one, in an HttpOnly cookie. Call it before opening a WebSocket."
      startSession("Sets the display name, if given." name: String): GuestOutcome!
      "For a program: makes a guest, and returns its bearer token."
      createGuest("The display name." name: String): NewGuestOutcome!
      "Sets or removes the caller's display name."
      renameGuest("Null removes it." name: String): GuestOutcome!
    }

    "A new guest, unless guest play is off."
    union NewGuestOutcome = NewGuest | Forbidden
    "The caller's identity."
    union GuestOutcome = Guest | Forbidden
  `,
};
