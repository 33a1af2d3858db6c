import { graphql } from '../../api/graphql';
import { PointRulesFields } from './scoring';
import { PartFields, TimerFields } from './shapes';

/** With `mine`, only of the changes that `MyTable` would show. */
export const Changed = graphql(`
  subscription CompetitionChanged($id: ID!, $key: String, $mine: Boolean) {
    competitionChanged(competition: $id, key: $key, mine: $mine) {
      __typename
      ... on CompetitionVersion {
        version
      }
    }
  }
`);

/** Nothing in it grows with the competition. */
export const MyTable = graphql(
  `
    query MyTable($id: ID!, $key: String) {
      server {
        now
      }
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          ...PartFields
          claimsOpen
          entrantCount
          plan {
            settings {
              ...PointRulesFields
              sideNames
            }
          }
          round {
            number
            timer {
              ...TimerFields
            }
          }
          myStanding {
            place
            points
            afterRound
          }
        }
      }
    }
  `,
  [PartFields, PointRulesFields, TimerFields],
);
