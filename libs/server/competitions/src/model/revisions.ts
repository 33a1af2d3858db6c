// What each kind of edit to a competition can overwrite, and so what its revision covers.
import { ifEdited, type Expected } from '@sandtable/server-platform';
import type { Change } from './change';
import type { RoundRow } from './competitions.entities';
import type { CompetitionRecord, EntrantRecord, GameRecord, LoadedCompetition } from './loaded-competition';
import { planOf } from './plans';
import { type MatchRow, type TeamRow } from './teams.entities';

export function editablePlan(record: CompetitionRecord): object {
  const plan = planOf(record);
  const scenarios = plan.scenarios.map(({ scenario, savedScenario }) => ({ scenario, savedScenario }));
  return { ...plan, scenarios };
}

export function editableEntrant({ club, side, rating, division, position }: EntrantRecord): object {
  return { club, side, rating, division, seed: position };
}

export function editableTeam({ name, members, captain, division }: TeamRow): object {
  return { name, members, captain, division };
}

export function editableTimes({ startsAt, deadline }: RoundRow): object {
  return { startsAt: startsAt?.getTime() ?? null, deadline: deadline?.getTime() ?? null };
}

/** Of any round, paired or not. */
export function editableTimesOf({ rounds, record }: LoadedCompetition, number: number): object {
  const round = rounds[number - 1];
  return round
    ? editableTimes(round)
    : { startsAt: null, deadline: record.arrangements.weekDeadlines?.[number] ?? null };
}

export function editablePairings(games: (GameRecord | MatchRow)[]): object {
  return { games: games.map(({ table, first, second }) => ({ table, first, second })) };
}

type Ruled = Pick<GameRecord, 'result' | 'claim' | 'disputeNote'>;

export function editableResult({ result, claim, disputeNote }: Ruled): object {
  return { result, claim, disputeNote };
}

/** A part of a competition that is edited as one. The change itself reports one that is missing. */
export interface Part {
  what: string;
  editableIn(competition: LoadedCompetition): object | undefined;
}

function gameIn({ games }: LoadedCompetition, id: string): GameRecord | undefined {
  return games.find((each) => each.id === id);
}

function part<Found>(
  what: string,
  find: (competition: LoadedCompetition) => Found | undefined,
  editable: (found: Found, competition: LoadedCompetition) => object,
): Part {
  return {
    what,
    editableIn(competition) {
      const found = find(competition);
      return found && editable(found, competition);
    },
  };
}

const pairingsOf = (round: RoundRow, competition: LoadedCompetition): object =>
  editablePairings([...competition.matchesOf(round), ...competition.gamesOf(round)]);

export const PARTS = {
  plan: part('The settings', ({ record }) => record, editablePlan),
  entrant: (id: string) =>
    part('This entry', ({ entrants }) => entrants.find((each) => each.id === id), editableEntrant),
  team: (id: string) => part('This team', (competition) => competition.team(id), editableTeam),
  times: (round: number) => ({
    what: "The round's times",
    editableIn: (competition: LoadedCompetition) => editableTimesOf(competition, round),
  }),
  pairings: (round: number) => part('The pairings', ({ rounds }) => rounds[round - 1], pairingsOf),
  pairingsAround: (game: string) =>
    part(
      'The pairings',
      (competition) => gameIn(competition, game) ?? competition.matches.find(({ id }) => id === game),
      (found, competition) => pairingsOf(competition.roundOf(found), competition),
    ),
  result: (game: string) => part('This result', (competition) => gameIn(competition, game), editableResult),
};

export function unlessEdited({ what, editableIn }: Part, expected: Expected, change: Change): Change {
  const checked: Change = (competition, ...rest) => {
    const editable = editableIn(competition);
    return (editable && ifEdited(what, editable, expected)) ?? change(competition, ...rest);
  };
  return Object.assign(checked, { onlyGame: change.onlyGame });
}
