import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from './clubs.shapes';

export const clubsGraphql: SchemaPart = {
  outputs: [
    shapes.clubConnectionSchema,
    shapes.playerConnectionSchema,
    shapes.memberConnectionSchema,
    shapes.auditConnectionSchema,
  ],
  inputs: [shapes.clubDetailsSchema, shapes.playerDetailsSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "The public clubs and the caller's own, newest first."
      clubs("Part of a name." search: String, first: Int, after: String): ClubConnection!
      "One club."
      club("The club's id." id: ID!): ClubOutcome!
      "A club's roster, by name."
      clubPlayers(club: ID!, "Part of a name." search: String, first: Int, after: String): PlayersOutcome!
      "For a member: the club's members, newest first."
      clubMembers(club: ID!, first: Int, after: String): MembersOutcome!
      "For an organiser: who did what in the club, newest first."
      clubAudit(
        club: ID!
        "Only what concerns this, such as a competition."
        subject: ID
        first: Int
        after: String
      ): AuditOutcome!
      "One place on a roster."
      player("The id of a player on a club's roster." id: ID!): PlayerOutcome!
    }

    extend type Mutation {
      "Founds a club, with the caller as its owner."
      createClub(input: ClubDetailsInput!): ClubOutcome!
      "For an owner: changes the club's settings."
      updateClub("The club's id." id: ID!, input: ClubDetailsInput!, expectedRevision: String): ClubOutcome!
      "For an owner: deletes the club, its roster and its competitions. Battles stay with their players."
      deleteClub("The club's id." id: ID!, "The club's name, to confirm." name: String!): RemovalOutcome!
      "For an owner: changes a member's role. A club keeps at least one owner."
      setMemberRole(club: ID!, member: ID!, role: ClubRole!): MemberOutcome!
      "An organiser removes members, and an owner anybody. The place on the roster stays, and is dropped from unfinished competitions."
      removeMember(club: ID!, member: ID!): RemovalOutcome!
      "Ends the caller's membership. Their place on the roster stays, and is dropped from unfinished competitions."
      leaveClub(club: ID!): RemovalOutcome!
      "For an organiser: puts somebody on the roster. They need no account."
      addPlayer(club: ID!, input: PlayerDetailsInput!): PlayerOutcome!
      "For an organiser: changes a player. What is left out stays as it is."
      updatePlayer(
        "The id of a player on a club's roster."
        id: ID!
        input: PlayerDetailsInput!
        expectedRevision: String
      ): PlayerOutcome!
      "For an organiser: takes an unclaimed player who was never in a competition off the roster."
      removePlayer("The id of a player on a club's roster." id: ID!): RemovalOutcome!
      "For an organiser: gives a place the results and account of the same person's other place, which goes."
      mergePlayers(
        "The id of the place that stays, with its name."
        id: ID!
        "The id of the place that goes."
        duplicate: ID!
      ): PlayerOutcome!
      "For an organiser: frees a place that the wrong person claimed."
      releasePlayer("The id of a player on a club's roster." id: ID!): PlayerOutcome!
    }

    "A club, or why not."
    union ClubOutcome = Club | Conflict | NotFound | Forbidden
    "A player, or why not."
    union PlayerOutcome = Player | Conflict | NotFound | Forbidden
    "A page of a roster."
    union PlayersOutcome = PlayerConnection | NotFound | Forbidden
    "A member, or why not."
    union MemberOutcome = Member | Conflict | NotFound | Forbidden
    "A page of members."
    union MembersOutcome = MemberConnection | NotFound | Forbidden
    "A page of an audit trail."
    union AuditOutcome = AuditEntryConnection | NotFound | Forbidden
  `,
};
