import { graphql } from '../../api/graphql';

/** Enough to name a player or a pair, and to link to each person. */
export const EntrantName = graphql(`
  fragment EntrantName on Entrant {
    id
    name
    playerId
    partner {
      playerId
      name
    }
  }
`);
