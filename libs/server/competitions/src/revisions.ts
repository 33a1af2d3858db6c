// What each kind of edit to a competition can overwrite, and so what its revision covers.
import { ifEdited, type Expected } from '../../platform/src/common/revisions';
import type { RoundRow } from './competitions.entities';
import { planOf } from './setup/plans';
import type { Change } from './store/change';
import type { EntrantRecord, GameRecord, Head, Sheet } from './store/sheet';

export function editablePlan(head: Head): object {
  const plan = planOf(head);
  const scenarios = plan.scenarios.map(({ scenario, savedScenario }) => ({ scenario, savedScenario }));
  return { ...plan, scenarios };
}

export function editableEntrant({ club, side, rating, division, position }: EntrantRecord): object {
  return { club, side, rating, division, seed: position };
}

export function editableTimes({ startsAt, deadline }: RoundRow): object {
  return { startsAt: startsAt?.getTime() ?? null, deadline: deadline?.getTime() ?? null };
}

/** Of any round, paired or not. */
export function editableTimesOf({ rounds, head }: Sheet, number: number): object {
  const round = rounds[number - 1];
  return round
    ? editableTimes(round)
    : { startsAt: null, deadline: head.arrangements.weekDeadlines?.[number] ?? null };
}

export function editablePairings(games: GameRecord[]): object {
  return { games: games.map(({ table, first, second }) => ({ table, first, second })) };
}

type Ruled = Pick<GameRecord, 'result' | 'claim' | 'disputeNote'>;

export function editableResult({ result, claim, disputeNote }: Ruled): object {
  return { result, claim, disputeNote };
}

/** A part of a competition that is edited as one. The change itself reports one that is missing. */
interface Part {
  what: string;
  editableIn(sheet: Sheet): object | undefined;
}

function gameIn({ games }: Sheet, id: string): GameRecord | undefined {
  return games.find((each) => each.id === id);
}

function part<Found>(
  what: string,
  find: (sheet: Sheet) => Found | undefined,
  editable: (found: Found, sheet: Sheet) => object,
): Part {
  return {
    what,
    editableIn(sheet) {
      const found = find(sheet);
      return found && editable(found, sheet);
    },
  };
}

const pairingsOf = (round: RoundRow, sheet: Sheet): object => editablePairings(sheet.gamesOf(round));

export const PARTS = {
  plan: part('The settings', ({ head }) => head, editablePlan),
  entrant: (id: string) =>
    part('This entry', ({ entrants }) => entrants.find((each) => each.id === id), editableEntrant),
  times: (round: number) => ({
    what: "The round's times",
    editableIn: (sheet: Sheet) => editableTimesOf(sheet, round),
  }),
  pairings: (round: number) => part('The pairings', ({ rounds }) => rounds[round - 1], pairingsOf),
  pairingsAround: (game: string) =>
    part(
      'The pairings',
      (sheet) => gameIn(sheet, game),
      (found, sheet) => pairingsOf(sheet.roundOf(found), sheet),
    ),
  result: (game: string) => part('This result', (sheet) => gameIn(sheet, game), editableResult),
};

export function unlessEdited({ what, editableIn }: Part, expected: Expected, change: Change): Change {
  return (sheet, ...context) => {
    const editable = editableIn(sheet);
    return (editable && ifEdited(what, editable, expected)) ?? change(sheet, ...context);
  };
}
