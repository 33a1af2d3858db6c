import type { SchemaPart } from '@sandtable/server-platform';
import * as shapes from './challenges.shapes';

/** What each operation does, for GraphQL and REST alike. */
export const SUMMARIES = {
  myChallenges:
    "The challenges that wait for the caller's answer, those that they have sent, and their club nights.",
  clubChallenges: "The open challenges on a club's board.",
  battleChallenges: 'The challenge that a battle came from, and any offer of a rematch.',
  sendChallenge: "Challenges a member of a club, or puts an open challenge on the club's board.",
  acceptChallenge: 'Accepts a challenge or a rematch. Its battle starts at once, with both players seated.',
  declineChallenge: 'Declines a challenge or a rematch.',
  withdrawChallenge: "Withdraws a challenge or a rematch. An organiser can take any off the club's board.",
  rematch:
    'Plays a closed battle again with the sides swapped. Against a person it waits until they accept, or ask for it too.',
};

export const challengesGraphql: SchemaPart = {
  outputs: [
    shapes.challengeSchema,
    shapes.challengeListSchema,
    shapes.myChallengesSchema,
    shapes.battleChallengesSchema,
    shapes.rematchVersionSchema,
  ],
  inputs: [shapes.sendChallengeSchema],
  sdl: /* GraphQL */ `
    extend type Query {
      "${SUMMARIES.myChallenges}"
      myChallenges: MyChallenges!
      "${SUMMARIES.clubChallenges}"
      clubChallenges(club: ID!): ChallengeListOutcome!
      "${SUMMARIES.battleChallenges}"
      battleChallenges(battle: ID!): BattleChallengesOutcome!
    }

    extend type Mutation {
      "${SUMMARIES.sendChallenge}"
      sendChallenge(club: ID!, input: SendChallengeInput!): ChallengeOutcome!
      "${SUMMARIES.acceptChallenge}"
      acceptChallenge("The challenge's id." id: ID!): ChallengeOutcome!
      "${SUMMARIES.declineChallenge}"
      declineChallenge("The challenge's id." id: ID!): ChallengeOutcome!
      "${SUMMARIES.withdrawChallenge}"
      withdrawChallenge("The challenge's id." id: ID!): ChallengeOutcome!
      "${SUMMARIES.rematch}"
      rematch(battle: ID!): CreateBattleOutcome!
    }

    extend type Subscription {
      "Speaks at once, and whenever a rematch of this battle is offered or answered."
      rematchChanged(battle: ID!): RematchVersionOutcome!
    }

    "The challenge as it now is, or why it has not changed."
    union ChallengeOutcome = Challenge | Conflict | InvalidFile | NotFound | Forbidden
    "A club's board, for its members."
    union ChallengeListOutcome = ChallengeList | NotFound | Forbidden
    "A battle's challenges, for its players."
    union BattleChallengesOutcome = BattleChallenges | NotFound | Forbidden
    "News of a rematch, for the battle's players."
    union RematchVersionOutcome = RematchVersion | NotFound | Forbidden
  `,
};
