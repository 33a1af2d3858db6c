import { graphql, type ResultOf } from '../../api/graphql';
import { EntrantName } from './entrant-name';
import { EntryFields } from './entry';
import { AnnouncementFields } from './event-page';
import { ListFields } from './lists';
import { MatchFields, TeamFields } from './teams';

export const SummaryFields = graphql(`
  fragment SummaryFields on CompetitionSummary {
    id
    name
    format
    status
    venue
    startsAt
    entrantCount
    doubles
    currentRound
    club {
      id
      name
      isSample
    }
    ruleset {
      id
      name
    }
  }
`);

const GameResultFields = graphql(`
  fragment GameResultFields on GameResult {
    outcome
    firstVictoryPoints
    secondVictoryPoints
    scores {
      score
      first
      second
    }
  }
`);

export const GameFields = graphql(
  `
    fragment GameFields on Game {
      id
      round
      roundName
      number
      table
      status
      source
      deadline
      decidedAt
      timeCalled
      ready
      claimedBy
      awaitsAnswer
      disputeNote
      mySide
      canReport
      canConfirm
      canTakeSeat
      revision
      first {
        ...EntrantName
        division
        faction
        hasOpenList
      }
      second {
        ...EntrantName
        faction
        hasOpenList
      }
      scenario {
        name
      }
      mission {
        name
      }
      sideNames
      result {
        ...GameResultFields
      }
      claim {
        ...GameResultFields
      }
      battle {
        id
        phase
        link {
          path
        }
      }
    }
  `,
  [EntrantName, GameResultFields],
);

export const TimerFields = graphql(`
  fragment TimerFields on RoundTimer {
    endsAt
    remainingMs
    running
  }
`);

export const WinRateFields = graphql(`
  fragment WinRateFields on WinRate {
    scenario
    side
    games
    wins
    draws
    losses
    winRate
  }
`);

/** What a player needs in order to take part. */
export const PartFields = graphql(
  `
    fragment PartFields on Competition {
      id
      name
      format
      status
      version
      checkInOpen
      canSignUp
      ...EntryFields
      challengeable
      withinReach {
        id
        name
      }
      currentRound
      me {
        partnerLink {
          url
          loopbackOnly
        }
        ...EntrantName
        active
        checkedIn
        paid
        hasAccount
        link {
          path
          url
          loopbackOnly
        }
      }
      ballots {
        score
        round
        isGiven
        candidates {
          id
          name
        }
      }
      myGames {
        ...GameFields
        mission {
          name
          text
        }
      }
      teamSize
      myTeam {
        ...TeamFields
      }
      teamsToJoin {
        ...TeamFields
      }
      myMatches {
        ...MatchFields
      }
      ...ListFields
      announcements(latest: 3) {
        ...AnnouncementFields
      }
      calendarLink {
        url
        loopbackOnly
      }
    }
  `,
  [AnnouncementFields, EntrantName, EntryFields, ListFields, MatchFields, TeamFields, GameFields],
);

export type Summary = ResultOf<typeof SummaryFields>;
export type Game = ResultOf<typeof GameFields>;
export type Timer = ResultOf<typeof TimerFields>;
export type Part = ResultOf<typeof PartFields>;
/** One of a game's two players: the one named first, or the one named second. */
export type GameSide = NonNullable<Game['mySide']>;
