import { graphql, type ResultOf } from '../../api/graphql';
import { FactionRateFields } from './lists';
import type { Found } from './read';
import { PlanFields } from './plan';
import { PlacingFields } from './rows';
import { GameFields, PartFields, TimerFields, WinRateFields } from './shapes';
import { TeamFields } from './teams';

/** All but the long lists, which a tab reads for itself: see `pages.ts` and `details.tsx`. */
export const CompetitionOutline = graphql(
  `
    query CompetitionOutline($id: ID!, $key: String) {
      server {
        now
      }
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          ...PartFields
          scoresShown
          votingOpen
          venue
          startsAt
          entrantCount
          doubles
          plannedRounds
          canOrganise
          revision
          club {
            id
            name
            isSample
            badgePath
          }
          ruleset {
            id
            name
          }
          link {
            url
            loopbackOnly
          }
          hallLink {
            url
            loopbackOnly
          }
          claimsOpen
          waitingList {
            id
            name
            position
            mine
          }
          widgetKey
          plan {
            ...PlanFields
          }
          warnings {
            message
          }
          ties {
            message
            entrants
            chosen
          }
          nextStep {
            round
            canPair
            obstacle
            canFinish
            isComplete
          }
          counts {
            entrants
            divisions
            hallNames
            hasScorecards
            voters
          }
          absent: entrantPage(only: absent, first: 12) {
            total
            entrants {
              name
            }
          }
          disputes: gamePage(only: disputed) {
            games {
              ...GameFields
            }
          }
          rounds: recentRounds {
            number
            name
            stage
            status
            obstacle
            startsAt
            deadline
            unreported
            decided
            matchesBeingPaired
            openWithoutTimeCall
            revision
            pairingsRevision
            warnings {
              kind
              message
              entrants
            }
            scenario {
              name
            }
            mission {
              name
              text
            }
            sideNames
            timer {
              ...TimerFields
            }
          }
          teams {
            ...TeamFields
          }
          teamStandings {
            entrant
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
            adjustment
            allTieBreaks {
              value
            }
          }
          bracketRounds: bracket {
            round
            name
          }
          podium {
            ...PlacingFields
          }
          factionWinRates {
            ...FactionRateFields
          }
          winRates {
            ...WinRateFields
          }
        }
      }
    }
  `,
  [
    TeamFields,
    FactionRateFields,
    PartFields,
    PlanFields,
    GameFields,
    TimerFields,
    WinRateFields,
    PlacingFields,
  ],
);

export type Competition = Found<ResultOf<typeof CompetitionOutline>>;
export type Round = Competition['rounds'][number];
export type { Entrant, Standing } from './rows';

export interface CompetitionProps {
  competition: Competition;
}

export interface RoundProps extends CompetitionProps {
  round: Round;
}

export function publishedRounds({ rounds }: Competition): Round[] {
  return rounds.filter(({ status }) => status !== 'draft');
}
