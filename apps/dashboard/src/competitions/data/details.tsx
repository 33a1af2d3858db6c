import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import type { QueryState } from '../../api/use-read';
import { Loaded } from '../../ui';
import type { Competition, CompetitionProps } from './competition';
import { ArmyFields } from './lists';
import type { Found } from './read';
import { EntrantFields, PlacingFields, StandingFields } from './rows';
import { AwardFields, ScorecardFields } from './scoring';
import { GameFields } from './shapes';
import { MatchFields } from './teams';
import { usePart } from './use-part';

/** Whole lists, for the tabs, dialogs and sheets that need them. Each is read only if it is asked for. */
const CompetitionDetails = graphql(
  `
    query CompetitionDetails(
      $id: ID!
      $key: String
      $names: Boolean = false
      $entrants: Boolean = false
      $standings: Boolean = false
      $placings: Boolean = false
      $scorecards: Boolean = false
      $awards: Boolean = false
      $handedIn: Boolean = false
      $fixtures: Boolean = false
      $bracket: Boolean = false
      $knockoutRounds: Boolean = false
      $pairings: Boolean = false
      $round: Int
    ) {
      competition(id: $id, key: $key) {
        __typename
        ... on Competition {
          version
          names: entrants @include(if: $names) {
            id
            name
            active
          }
          entrants @include(if: $entrants) {
            ...EntrantFields
          }
          standings @include(if: $standings) {
            ...StandingFields
          }
          placings @include(if: $placings) {
            ...PlacingFields
          }
          scorecards @include(if: $scorecards) {
            ...ScorecardFields
          }
          awards @include(if: $awards) {
            ...AwardFields
          }
          handedIn: armies @include(if: $handedIn) {
            all {
              ...ArmyFields
            }
          }
          fixtures @include(if: $fixtures) {
            number
            name
            deadline
            ownDeadline
            revision
            games {
              first
              second
            }
          }
          bracket @include(if: $bracket) {
            round
            name
            matches {
              game
              winner
              decidedBy
              part
              name
              upperFrom {
                takes
                round
                game
              }
              lowerFrom {
                takes
                round
                game
              }
              upper {
                entrant
                seed
              }
              lower {
                entrant
                seed
              }
            }
          }
          knockoutRounds @include(if: $knockoutRounds) {
            number
            games {
              number
              table
              first {
                id
              }
              second {
                id
              }
              result {
                outcome
                firstVictoryPoints
                secondVictoryPoints
              }
              battle {
                phase
                link {
                  path
                }
              }
            }
            matches {
              number
              tables
              first {
                id
              }
              second {
                id
              }
              result {
                outcome
                firstVictoryPoints
                secondVictoryPoints
              }
            }
          }
          pairings: round(number: $round) @include(if: $pairings) {
            games {
              ...GameFields
            }
            matches {
              ...MatchFields
            }
          }
        }
      }
    }
  `,
  [
    ArmyFields,
    AwardFields,
    EntrantFields,
    GameFields,
    MatchFields,
    PlacingFields,
    ScorecardFields,
    StandingFields,
  ],
);

export type Details = Required<Omit<Found<ResultOf<typeof CompetitionDetails>>, '__typename' | 'version'>>;
type Detail = keyof Details;

export type With<Wanted extends Detail> = Competition & Pick<Details, Wanted>;

export interface WithProps<Wanted extends Detail> {
  competition: With<Wanted>;
}

/** The competition with some of its whole lists. `round` is that of `pairings`. */
export function useDetails<Wanted extends Detail>(
  competition: Competition,
  wanted: readonly Wanted[],
  { round, pause }: { round?: number; pause?: boolean } = {},
): QueryState<With<Wanted>> {
  const flags = Object.fromEntries(wanted.map((each) => [each, true]));
  const { data, ...state } = usePart(CompetitionDetails, { ...flags, round }, pause);
  return { ...state, data: data && ({ ...data, ...competition } as With<Wanted>) };
}

/** Makes a component read the lists that it needs for itself. `what` is such as "the scores". */
export function withDetails<Wanted extends Detail, Props extends WithProps<NoInfer<Wanted>>>(
  what: string,
  wanted: readonly Wanted[],
  Content: (props: Props) => ReactNode,
): (props: Omit<Props, 'competition'> & CompetitionProps) => ReactNode {
  return function WithDetails(props) {
    return (
      <Loaded reading={useDetails(props.competition, wanted)} what={what}>
        {(competition) => <Content {...({ ...props, competition } as unknown as Props)} />}
      </Loaded>
    );
  };
}

/** By id, whatever a bracket, a fixture or a tie may name: players, or teams. */
export function namesIn({ names, teams }: With<'names'>): Map<string, string> {
  return new Map([...names, ...teams].map(({ id, name }) => [id, name]));
}
