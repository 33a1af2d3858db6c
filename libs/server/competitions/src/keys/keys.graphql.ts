import type { SchemaPart } from '@sandtable/server-platform';

export const keysGraphql: SchemaPart = {
  outputs: [],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "With the hall's key, takes the name of an entrant with no account: one a browser. Its link comes back in \`me\`."
      claimEntrant(
        competition: ID!
        entrant: ID!
        "The key in the hall's link."
        key: String!
        "Any text that tells this browser from others at its address, for a caller who is not a guest or signed in."
        browser: String
      ): CompetitionChange!
      "Gives a name back to the hall, with any seat that the caller took under it. A claim's key stops working."
      releaseEntrant(
        competition: ID!
        entrant: ID!
        "The key in that entrant's link."
        key: String!
      ): CompetitionChange!
      "Ends a claim, with its key and the seat that it took, and frees the name."
      cancelClaim(competition: ID!, entrant: ID!): CompetitionChange!
      "Lets the hall's link give out names, or stops it. Closing check-in stops it too."
      setClaimsOpen(competition: ID!, "False stops it." open: Boolean!): CompetitionChange!
      "Gives an entrant a new personal link. The old one ends, with any claim and the seats that they took."
      renewEntrantLink(competition: ID!, entrant: ID!): CompetitionChange!
      "Replaces the hall's link. Names that were claimed by the old one stay claimed."
      renewHallLink(competition: ID!): CompetitionChange!
      "Replaces the key that widgets read it by."
      renewWidgetKey(competition: ID!): CompetitionChange!
      "Replaces the caller's calendar links, of every competition, and answers with this one."
      renewCalendarLinks(competition: ID!): CompetitionChange!
    }
  `,
};
