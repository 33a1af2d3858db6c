import { graphql } from '../../api/graphql';
import { ChangeFields } from './shapes';

export const RenewEntrantLink = graphql(
  `
    mutation RenewEntrantLink($competition: ID!, $entrant: ID!) {
      outcome: renewEntrantLink(competition: $competition, entrant: $entrant) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const ClaimEntrant = graphql(
  `
    mutation ClaimEntrant($competition: ID!, $entrant: ID!, $key: String!, $browser: String) {
      outcome: claimEntrant(competition: $competition, entrant: $entrant, key: $key, browser: $browser) {
        ...ChangeFields
        ... on Competition {
          me {
            link {
              path
            }
          }
        }
      }
    }
  `,
  [ChangeFields],
);

export const ReleaseEntrant = graphql(
  `
    mutation ReleaseEntrant($competition: ID!, $entrant: ID!, $key: String!) {
      outcome: releaseEntrant(competition: $competition, entrant: $entrant, key: $key) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const CancelClaim = graphql(
  `
    mutation CancelClaim($competition: ID!, $entrant: ID!) {
      outcome: cancelClaim(competition: $competition, entrant: $entrant) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const SetClaimsOpen = graphql(
  `
    mutation SetClaimsOpen($competition: ID!, $open: Boolean!) {
      outcome: setClaimsOpen(competition: $competition, open: $open) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const RenewHallLink = graphql(
  `
    mutation RenewHallLink($competition: ID!) {
      outcome: renewHallLink(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const RenewWidgetKey = graphql(
  `
    mutation RenewWidgetKey($competition: ID!) {
      outcome: renewWidgetKey(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);

export const RenewCalendarLinks = graphql(
  `
    mutation RenewCalendarLinks($competition: ID!) {
      outcome: renewCalendarLinks(competition: $competition) {
        ...ChangeFields
      }
    }
  `,
  [ChangeFields],
);
