import { counted } from '@sandtable/battle';
import {
  factionWinRates,
  isHandedIn,
  type Army,
  type FactionWinRate,
  type Warning,
} from '@sandtable/competition';
import { revisionOf } from '@sandtable/server-platform';
import type { Reader } from '../access/given-keys';
import { isPrivyTo, listStateOf, obstacleToGivingList, type ListState } from '../model/list-secrecy';
import type { EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Viewer } from '../model/viewer';
import type { Armies, ArmyView } from './army.shapes';
import { lazily } from './lazily';

export function editableArmy({ givenAt }: Army): object {
  return { givenAt };
}

/** Nothing, if there is none or it is secret from this viewer. */
export function armyViewOf(state: ListState, viewer: Viewer, entrant: EntrantRecord): ArmyView | undefined {
  const { id, army } = entrant;
  const isPrivy = isPrivyTo(viewer, entrant);
  if (!army || !(isPrivy || state.showsLists)) return undefined;
  const { faction, points, form, status, givenAt } = army;
  const revision = revisionOf(editableArmy(army));
  return { entrant: id, faction, points, form, status, givenAt, revision, note: isPrivy ? army.note : '' };
}

export function armiesOf({ competition, viewer }: Reader): Armies {
  const { entrants, record } = competition;
  const { me, isOrganiser } = viewer;
  const state = listStateOf(record);
  const known = {
    areRevealed: state.showsLists,
    haveHandedIn: isHandedIn(state.rules, me?.army),
    mine: (me && armyViewOf(state, viewer, me)) ?? null,
    obstacle: (me && obstacleToGivingList(competition, me, viewer)?.message) ?? null,
  };
  return lazily(known, {
    handedIn: () => entrants.filter(({ army, dropped }) => !dropped && isHandedIn(state.rules, army)).length,
    all: () =>
      isOrganiser || state.showsLists
        ? entrants.flatMap((each) => armyViewOf(state, viewer, each) ?? [])
        : [],
  });
}

/** For organisers, before the first pairings. */
export function listWarnings({ record, entrants }: LoadedCompetition): Warning[] {
  const { rules, progress } = listStateOf(record);
  if (rules.ask === 'nothing' || progress.hasBegun) return [];
  const owing = entrants.filter(
    ({ army, dropped }) => !dropped && (!isHandedIn(rules, army) || army.status === 'returned'),
  );
  const message = `Still to be handed in: ${counted(owing.length, rules.ask === 'lists' ? 'army list' : 'faction')}.`;
  return owing.length > 0 ? [{ kind: 'setUp', message, entrants: owing.map(({ id }) => id) }] : [];
}

export function factionWinRatesIn(competition: LoadedCompetition): FactionWinRate[] {
  if (!listStateOf(competition.record).showsFactions) return [];
  const factionOf = (id: string): string | null => competition.entrant(id).army?.faction ?? null;
  return factionWinRates(
    competition.games.flatMap(({ first, second, result }) =>
      result && second
        ? [{ first: factionOf(first), second: factionOf(second), outcome: result.outcome, count: 1 }]
        : [],
    ),
  );
}
