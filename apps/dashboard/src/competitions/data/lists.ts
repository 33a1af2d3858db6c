import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

export const ArmyFields = graphql(`
  fragment ArmyFields on Army {
    entrant
    faction
    points
    form
    status
    note
    givenAt
    revision
  }
`);

/** What an entrant needs in order to hand in their own. */
export const ListFields = graphql(
  `
    fragment ListFields on Competition {
      game {
        factions
      }
      plan {
        lists {
          ask
          pointsLimit
          deadline
          reveal
          secretFactions
        }
      }
      armies {
        areRevealed
        haveHandedIn
        obstacle
        mine {
          ...ArmyFields
        }
      }
    }
  `,
  [ArmyFields],
);

export const FactionRateFields = graphql(`
  fragment FactionRateFields on FactionWinRate {
    faction
    games
    wins
    draws
    losses
    mirrors
    winRate
  }
`);

export const OneList = graphql(`
  query OneList($competition: ID!, $entrant: ID!, $key: String) {
    armyList(competition: $competition, entrant: $entrant, key: $key) {
      __typename
      ... on Failure {
        message
      }
      ... on ArmyList {
        entrant
        faction
        points
        form
        status
        note
        givenAt
        revision
        text
        pdfPath
      }
    }
  }
`);

export const SetArmyList = mutation(
  'setArmyList',
  '$competition: ID!, $entrant: ID!, $input: NewArmyListInput!, $key: String',
);
export const ReviewArmyList = mutation(
  'reviewArmyList',
  '$competition: ID!, $entrant: ID!, $input: ArmyListReviewInput!, $expectedRevision: String!',
);
export const RevealArmyLists = mutation('revealArmyLists', '$competition: ID!');

export type Army = ResultOf<typeof ArmyFields>;
export type WithLists = ResultOf<typeof ListFields>;
export type ArmyList = Extract<ResultOf<typeof OneList>['armyList'], { __typename: 'ArmyList' }>;
export type Named = { id: string; name: string };
