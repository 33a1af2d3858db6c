// The rows of a competition's long lists.
import { graphql, type ResultOf } from '../../api/graphql';

export const EntrantFields = graphql(`
  fragment EntrantFields on Entrant {
    id
    name
    playerId
    partner {
      playerId
      name
    }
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
`);

export const StandingFields = graphql(`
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
      id
      name
      playerId
      partner {
        playerId
        name
      }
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
`);

export const PlacingFields = graphql(`
  fragment PlacingFields on FinalPlacing {
    place
    division
    entrant {
      id
      name
      playerId
      partner {
        playerId
        name
      }
    }
  }
`);

export type Entrant = ResultOf<typeof EntrantFields>;
export type Standing = ResultOf<typeof StandingFields>;
export type Placing = ResultOf<typeof PlacingFields>;
