import { graphql, type ResultOf, type VariablesOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

const ChallengeFields = graphql(`
  fragment ChallengeFields on Challenge {
    id
    status
    club {
      id
      name
    }
    from {
      name
      mine
    }
    to {
      name
    }
    ruleset {
      name
    }
    scenario
    isOwnScenario
    sides {
      blue
      red
    }
    side
    clock {
      seconds
      increment
    }
    correspondence
    clubNight {
      startsAt
      place
    }
    rated
    message
    rematchOf
    battleId
    expiresAt
    canAccept
    canWithdraw
  }
`);

const FriendlyFields = graphql(`
  fragment FriendlyFields on Friendly {
    id
    club {
      name
    }
    ruleset {
      name
    }
    scenario
    first {
      ...FriendlyPlayerFields
    }
    second {
      ...FriendlyPlayerFields
    }
    rated
    clubNight {
      startsAt
      place
    }
    battleId
    standsAt
    standsAs
    result
    decidedAt
    canRule
  }
  fragment FriendlyPlayerFields on FriendlyPlayer {
    name
    side
    says
    mine
  }
`);

export const MyChallenges = graphql(
  `
    query MyChallenges {
      server {
        now
      }
      myChallenges {
        received {
          ...ChallengeFields
        }
        sent {
          ...ChallengeFields
        }
        onBoards {
          ...ChallengeFields
        }
        clubNights {
          ...FriendlyFields
        }
      }
    }
  `,
  [ChallengeFields, FriendlyFields],
);

export const ClubChallenges = graphql(
  `
    query ClubChallenges($club: ID!) {
      clubChallenges(club: $club) {
        __typename
        ... on ChallengeList {
          challenges {
            ...ChallengeFields
          }
        }
      }
    }
  `,
  [ChallengeFields],
);

export const Friendlies = graphql(
  `
    query Friendlies($club: ID!, $player: ID, $after: String) {
      friendlies(club: $club, player: $player, first: 50, after: $after) {
        __typename
        ... on FriendlyConnection {
          pageInfo {
            hasNextPage
            endCursor
          }
          edges {
            node {
              ...FriendlyFields
            }
          }
        }
      }
    }
  `,
  [FriendlyFields],
);

export const ChallengeChoices = graphql(`
  query ChallengeChoices($club: ID!) {
    clubGames(club: $club) {
      __typename
      ... on ClubGameList {
        games {
          id
          name
          sides
          isRefereed
        }
      }
    }
    clubMembers(club: $club, first: 500) {
      __typename
      ... on MemberConnection {
        edges {
          node {
            name
            playerId
            mine
          }
        }
      }
    }
  }
`);

export const SendChallenge = mutation('sendChallenge', '$club: ID!, $input: SendChallengeInput!');
export const ReportFriendly = mutation('reportFriendly', '$id: ID!, $input: FriendlyReportInput!');
export const RuleOnFriendly = mutation('ruleOnFriendly', '$id: ID!, $input: FriendlyRulingInput!');

export type Challenge = ResultOf<typeof ChallengeFields>;
export type Friendly = ResultOf<typeof FriendlyFields>;
export type FriendlyResult = NonNullable<Friendly['result']>;
export type ChallengeInput = VariablesOf<typeof SendChallenge>['input'];
