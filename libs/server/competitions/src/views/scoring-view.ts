import {
  ballotsOf,
  BLANK_SCORECARD,
  isOnBallot,
  scoringOf,
  toPlaces,
  type Competition,
} from '@sandtable/competition';
import { awardsOf } from '../model/awards';
import { listStateOf } from '../model/list-secrecy';
import { isVotingOpen } from '../model/scorecards';
import type { ScoringView } from '../model/scoring.shapes';
import type { ViewContext } from './competition-views';

function scorecardsOf(
  { competition, viewer: { isOrganiser, me } }: ViewContext,
  model: Competition,
): ScoringView['scorecards'] {
  return model.entrants.flatMap(({ id, eventScores = [] }) => {
    const { marks, votes, adjustments } = competition.entrant(id).scorecard ?? BLANK_SCORECARD;
    const card = {
      entrant: id,
      totals: eventScores.map(({ score, value }) => ({ score, value: toPlaces(value, 3) })),
      marks: isOrganiser ? marks : [],
      votes: isOrganiser ? votes : [],
      adjustments: adjustments.map((each) => ({
        ...each,
        reason: isOrganiser || id === me?.id ? each.reason : null,
      })),
    };
    return card.totals.length + card.adjustments.length > 0 ? [card] : [];
  });
}

/** A name can pass to another phone in the hall, so a ballot never says what was given. */
function ballotsFor({ competition, viewer: { me } }: ViewContext): ScoringView['ballots'] {
  if (!me || !isVotingOpen(competition) || scoringOf(competition.record.settings).eventScores.length === 0)
    return [];
  const { model } = competition;
  // Only their own games bear on it.
  const rounds = model.rounds.map((round) => ({
    ...round,
    games: round.games.filter(({ first, second }) => first === me.id || second === me.id),
  }));
  return ballotsOf({ ...model, rounds }, me.id).map((ballot) => ({
    score: ballot.score.key,
    round: ballot.round,
    candidates: ballot.candidates.map((id) => ({ id, name: competition.entrant(id).name })),
    isGiven: (me.scorecard?.votes ?? []).some(
      (vote) => isOnBallot(vote, ballot) && vote.to.some((id) => ballot.candidates.includes(id)),
    ),
  }));
}

/** Each part is worked out only if it is asked for. */
export function scoringViewOf(context: ViewContext): {
  [Field in keyof ScoringView]: () => ScoringView[Field];
} {
  const { competition, viewer } = context;
  const seesAll = viewer.isOrganiser || competition.areScoresShown;
  const model = (): Competition =>
    seesAll === competition.areScoresShown
      ? competition.model
      : competition.once('model with secrets', () => competition.modelWith({ secretScores: true }));
  // A deadline reveals the factions by the clock alone.
  const awards = (): ScoringView['awards'] =>
    competition.once(`awards ${listStateOf(competition.record).showsFactions}`, () =>
      awardsOf(competition, model()),
    );
  const hasAwards = scoringOf(competition.record.settings).awards.length > 0;
  return {
    scoresShown: () => competition.areScoresShown,
    votingOpen: () => isVotingOpen(competition),
    scorecards: () => scorecardsOf(context, model()),
    ballots: () => ballotsFor(context),
    awards: () => (seesAll && hasAwards ? awards() : []),
  };
}
