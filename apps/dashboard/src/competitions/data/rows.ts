// The rows of a competition's long lists.
import { graphql, type ResultOf } from '../../api/graphql';
import { EntrantName } from './entrant-name';

export const EntrantFields = graphql(
  `
    fragment EntrantFields on Entrant {
      ...EntrantName
      club
      side
      rating
      division
      seed
      revision
      active
      faction
      hasOpenList
      checkedIn
      paid
      halfPointByes
      claimable
      hallClaim {
        browser
        at
      }
      link {
        url
        loopbackOnly
      }
    }
  `,
  [EntrantName],
);

export const StandingFields = graphql(
  `
    fragment StandingFields on StandingRow {
      place
      division
      points
      played
      wins
      draws
      losses
      byes
      forfeitWins
      forfeits
      missed
      movement
      entrant {
        ...EntrantName
        active
        faction
        hasOpenList
      }
      adjustment
      roundsWon
      allTieBreaks {
        value
      }
    }
  `,
  [EntrantName],
);

export const PlacingFields = graphql(
  `
    fragment PlacingFields on FinalPlacing {
      place
      division
      entrant {
        ...EntrantName
      }
    }
  `,
  [EntrantName],
);

export type Entrant = ResultOf<typeof EntrantFields>;
export type Standing = ResultOf<typeof StandingFields>;
export type Placing = ResultOf<typeof PlacingFields>;
