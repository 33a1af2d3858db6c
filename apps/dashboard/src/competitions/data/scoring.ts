import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';

const GameScoreFields = graphql(`
  fragment GameScoreFields on GameScore {
    key
    name
    max
    bye
  }
`);

const EventScoreFields = graphql(`
  fragment EventScoreFields on EventScore {
    key
    name
    kind
    max
    choices
    secret
    inStandings
  }
`);

const MarginFields = graphql(`
  fragment MarginFields on Margin {
    from
    leader
    trailer
    isDraw
  }
`);

const BonusFields = graphql(`
  fragment BonusFields on GameBonus {
    score
    aspect
    after
    each
    per
    cap
    fromOpponent
    steps {
      from
      points
    }
  }
`);

export const ScoringFields = graphql(
  `
    fragment ScoringFields on Scoring {
      gameScores {
        ...GameScoreFields
      }
      eventScores {
        ...EventScoreFields
      }
      removedGameScores {
        ...GameScoreFields
      }
      removedEventScores {
        ...EventScoreFields
      }
      marginOf
      margins {
        ...MarginFields
      }
      bonuses {
        ...BonusFields
      }
      roundTables {
        round
        marginOf
        margins {
          ...MarginFields
        }
        bonuses {
          ...BonusFields
        }
      }
      mostPoints
      forfeitWin
      byeVictoryPoints
      averageByes
      winsFirst
      oneAwardEach
      tieBreaks {
        score
        aspect
        position
      }
      awards {
        name
        places
        lowestWins
        side
        factions
        parts {
          score
          aspect
          weight
          scale
          outOf
        }
        tieBreaks {
          score
          aspect
        }
      }
    }
  `,
  [GameScoreFields, EventScoreFields, MarginFields, BonusFields],
);

export const PointRulesFields = graphql(
  `
    fragment PointRulesFields on CompetitionSettings {
      points {
        win
        draw
        loss
        bye
        forfeit
        missed
      }
      scoring {
        ...ScoringFields
      }
    }
  `,
  [ScoringFields],
);

export const ScorecardFields = graphql(`
  fragment ScorecardFields on Scorecard {
    entrant
    totals {
      score
      value
    }
    marks {
      score
      value
    }
    votes {
      score
      round
      mark
      to
    }
    adjustments {
      id
      points
      reason
      forTeam
      inStandings
    }
  }
`);

export const AwardFields = graphql(`
  fragment AwardFields on AwardTable {
    name
    tieBreaks
    parts {
      name
      weight
      outOf
    }
    lines {
      entrant
      place
      total
      figures
      worths
      tieBreaks
      prize
      passedOver
    }
  }
`);

export const SetMarks = mutation('setMarks', '$competition: ID!, $input: MarksInput!');
export const AddAdjustment = mutation(
  'addAdjustment',
  '$competition: ID!, $entrant: ID!, $input: AdjustmentInput!',
);
export const RemoveAdjustment = mutation(
  'removeAdjustment',
  '$competition: ID!, $entrant: ID!, $adjustment: ID!',
);
export const CastVote = mutation('castVote', '$competition: ID!, $key: String, $input: VoteInput!');
export const ShowScores = mutation('showScores', '$competition: ID!, $shown: Boolean!');
