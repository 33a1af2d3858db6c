import { graphql, type ResultOf } from '../../api/graphql';
import { ScoringFields } from './scoring';

export const PlanFields = graphql(
  `
    fragment PlanFields on CompetitionPlan {
      name
      description
      venue
      startsAt
      visibility
      rated
      doubles
      timeZone
      ruleset
      createBattles
      table
      dice
      tables
      roundMinutes
      maxEntrants
      registration
      entryOpensAt
      entryClosesAt
      missions {
        name
        text
      }
      autoAdvance
      lists {
        ask
        pointsLimit
        deadline
        reveal
        secretFactions
      }
      correspondence
      clock {
        seconds
        increment
      }
      scenarios {
        scenario
        savedScenario
      }
      settings {
        format
        rounds
        topCut
        thirdPlace
        secondFinal
        legs
        teams {
          size
          boards
          matchScore
          margin
          win
          draw
          loss
          rankBy
          leastScore
          mostScore
          tieBreaks {
            score
            aspect
          }
        }
        tieBreaks
        scoring {
          ...ScoringFields
        }
        unplayedRounds
        seeding
        clubMatesApart
        sideNames
        daysPerRound
        promoted
        challengeReach
        ladderMove
        points {
          win
          draw
          loss
          bye
          forfeit
          missed
        }
      }
    }
  `,
  [ScoringFields],
);

export type Plan = ResultOf<typeof PlanFields>;
