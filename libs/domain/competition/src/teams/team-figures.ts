// What a team's players have scored between them, for the team's tie-breaks and points.
import { sumOf } from '@sandtable/battle';
import { traitsOf } from '../model/format-traits';
import { GAME_SIDES } from '../model/side-names';
import type { Competition, Entrant } from '../model/competition';
import type { Measure } from '../model/measures';
import type { Scoring } from '../model/scoring';
import { scoringOf } from '../model/scoring-rules';
import { TIE_BREAK_KINDS } from '../model/tie-break-kinds';
import type { TeamRules } from '../model/team-rules';
import { measured } from '../scoring/measuring';
import { talliesOf } from '../scoring/tallies';
import type { TeamEvent } from './team-event';

const plain = (score: string): Measure => ({ score, aspect: 'for' });

/** These measure a team's matches. Any other tie-break adds up its players' figures. */
const OF_MATCHES = [
  'matchScore',
  'matchesWon',
  ...TIE_BREAK_KINDS.filter((kind) => kind !== 'victoryPoints'),
];

export function isOfMatches({ score }: Measure): boolean {
  return OF_MATCHES.includes(score);
}

/** All that may part teams. */
export function teamMeasures({ gameScores, eventScores }: Scoring): Measure[] {
  const aspects = ['for', 'against', 'difference'] as const;
  return [
    ...[...OF_MATCHES, 'points', 'wins', ...eventScores.map(({ key }) => key)].map(plain),
    ...['victoryPoints', ...gameScores.map(({ key }) => key)].flatMap((score) =>
      aspects.map((aspect) => ({ score, aspect })),
    ),
  ];
}

/** The organiser's own, or else the house's. */
export function teamTieBreaks({ tieBreaks, rankBy }: TeamRules): Measure[] {
  const usual =
    rankBy === 'totalScore'
      ? ['headToHead', 'strengthOfSchedule']
      : ['matchScore', 'strengthOfSchedule', 'headToHead'];
  return tieBreaks ?? usual.map(plain);
}

/** Every board as a game between two teams, so that it stays with the team that fielded the player. */
function boardsByTeam({ teams, matches }: TeamEvent, players: Competition, entrants: Entrant[]): Competition {
  const fielded = new Map(
    matches.flatMap((match) =>
      GAME_SIDES.flatMap((side) =>
        (match.lineups?.[side] ?? []).map((player) => [`${match.round} ${player}`, match[side]] as const),
      ),
    ),
  );
  const present = new Map(teams.flatMap(({ id, members }) => members.map((player) => [player, id])));
  const rounds = players.rounds.map((round) => {
    const teamOf = (id: string): string => fielded.get(`${round.number} ${id}`) ?? present.get(id) ?? id;
    const games = round.games.map((game) => ({
      ...game,
      first: teamOf(game.first),
      second: game.second && teamOf(game.second),
    }));
    return { ...round, games };
  });
  return { ...players, entrants, rounds };
}

/** Gives the teams, as entrants, their own bonuses and penalties and the figures that their tie-breaks read. */
export function withPlayersFigures(event: TeamEvent, players: Competition, teams: Entrant[]): Entrant[] {
  const { settings } = players;
  const summed = teamTieBreaks(event.people.settings.teams).filter((measure) => !isOfMatches(measure));
  const tallies =
    summed.length > 0 ? talliesOf(boardsByTeam(event, players, teams), traitsOf(settings.format)) : undefined;
  const byId = new Map(players.entrants.map((each) => [each.id, each]));
  const membersOf = new Map(event.teams.map(({ id, members }) => [id, members]));
  return teams.map((team) => {
    const members = (membersOf.get(team.id) ?? []).flatMap((id) => byId.get(id) ?? []);
    const tally = tallies?.get(team.id);
    const valueOf = (measure: Measure): number | null => {
      if (!scoringOf(settings).eventScores.some(({ key }) => key === measure.score))
        return tally ? measured(tally, settings, measure) : 0;
      const given = members
        .flatMap(({ eventScores = [] }) => eventScores)
        .filter(({ score }) => score === measure.score);
      return given.length > 0 ? sumOf(given, ({ value }) => value) : null;
    };
    return {
      ...team,
      adjustments: { inStandings: sumOf(members, ({ adjustments }) => adjustments?.forTeam ?? 0), other: 0 },
      figures: summed.map((measure) => ({ ...measure, value: valueOf(measure) })),
    };
  });
}
