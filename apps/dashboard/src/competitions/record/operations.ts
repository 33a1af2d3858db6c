import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { RatingFields } from '../players/queries';

export const MyRecord = graphql(
  `
    query MyRecord {
      myRecord {
        isComplete
        games {
          id
          at
          ruleset {
            id
            name
          }
          scenario
          side
          opponent
          result
          competition
          battleId
          ratingChange
          coaching
          accuracy
        }
        byGame {
          ...Tally
        }
        bySide {
          ...Tally
        }
        byOpponent {
          ...Tally
        }
        clubs {
          club {
            id
            name
          }
          ratings {
            ...RatingFields
          }
        }
      }
    }
    fragment Tally on OwnTally {
      name
      wins
      draws
      losses
      accuracy
    }
  `,
  [RatingFields],
);

export const CoachOwnBattle = mutation('coachBattle', '$battle: ID!');

export type OwnRecord = ResultOf<typeof MyRecord>['myRecord'];
export type OwnGame = OwnRecord['games'][number];

export const RESULT_NAMES: Record<OwnGame['result'], string> = { won: 'Won', drawn: 'Drew', lost: 'Lost' };
