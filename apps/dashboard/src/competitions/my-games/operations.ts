import { graphql, type ResultOf } from '../../api/graphql';
import { PointRulesFields } from '../data/scoring';
import { GameFields } from '../data/shapes';

export const MyGames = graphql(
  `
    query MyGames {
      server {
        now
      }
      myGames {
        seatsOnOffer {
          id
          scenario {
            name
          }
        }
        yourTurn {
          id
          updatedAt
          moment {
            turn
          }
          scenario {
            name
          }
          seats {
            seat
            holder
            name
            mine
          }
        }
        games {
          todo
          settings {
            ...PointRulesFields
          }
          competition {
            id
            name
            format
          }
          game {
            ...GameFields
          }
        }
        prompts {
          kind
          deadline
          competition {
            id
            name
          }
        }
        checkIns {
          id
          name
        }
      }
    }
  `,
  [GameFields, PointRulesFields],
);

export type MyGamesData = ResultOf<typeof MyGames>;
export type Waiting = MyGamesData['myGames'];
