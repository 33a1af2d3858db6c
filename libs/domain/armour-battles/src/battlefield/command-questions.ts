import { field, SIDES, type Ask } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { COMMAND_RANGE } from '../rules/command-groups';
import { knownEnemies } from '../rules/forces';
import { collapseOf } from '../rules/victory';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import type { Battlefield, RallySituation } from './battlefield';
import { OBJECTIVE_RANGE } from './ground';
import { pickUnits } from './questions';

const FURTHER = 'further';

export function askRallyGroup(ask: Ask, leader: Unit, among: Unit[]): Unit[] {
  return pickUnits(ask, {
    seat: leader.side,
    among,
    name: 'near',
    title: `${leader.name} leads a rally`,
    hint: 'No unit of the group can be activated for the rest of the turn.',
    label: `Which units within ${formatInches(COMMAND_RANGE)} of it take part?`,
    // The order would make no sense unless somebody with Disruption were near.
    suggested: leader.disruption > 0 ? [] : among.filter(({ disruption }) => disruption > 0),
  });
}

/** Units that rally together stand together, so what was said of the `neighbour` is suggested again. */
export function askRallySituation(
  ask: Ask,
  state: State,
  unit: Unit,
  neighbour?: RallySituation,
): RallySituation {
  const lines = state.rallyTable.map(({ within }) => ({
    value: String(within ?? FURTHER),
    label: within ? `Up to ${formatInches(within)}` : 'Further',
  }));
  const usual =
    lines.find(({ value }) => (Number(value) || Infinity) === neighbour?.toEnemy) ??
    lines[Math.floor(lines.length / 2)];
  const question = { seat: unit.side, title: `${unit.name} rallies`, secret: unit.hidden };
  const cover = field.yesNo(`inCover:${unit.id}`, 'In or behind light cover', neighbour?.inCover);
  if (knownEnemies(state, unit.side).length === 0) {
    return {
      toEnemy: Infinity,
      seesEnemy: false,
      inCover: ask({ ...question, fields: [cover] }).yes(cover.name),
    };
  }
  const sight = field.yesNo('seesEnemy', 'It can see an enemy', neighbour?.seesEnemy ?? true);
  const range = field.oneOf('toEnemy', 'Distance to the nearest enemy', lines, usual?.value ?? FURTHER, {
    decisive: true,
  });
  const replies = ask({ ...question, fields: [cover, sight, range] });
  return {
    toEnemy: Number(replies.choices(range.name)[0]) || Infinity,
    inCover: replies.yes(cover.name),
    seesEnemy: replies.yes(sight.name),
  };
}

/** In a turn that both sides lost nothing moves; but they may have just deployed, or smoke may have lifted. */
function mayHaveChangedHands(state: State): boolean {
  const { pulse, turn, batteries, armies } = state;
  if (SIDES.some((side) => collapseOf(state, side))) return false;
  const mayBeSpotted = batteries.some(({ resting }) => resting) && SIDES.some((side) => armies[side].mayHide);
  return pulse !== null || turn === 1 || mayBeSpotted;
}

export function askObjectives(ask: Ask, state: State): ReturnType<Battlefield['objectivesHeld']> {
  const { objectives, armies, pulse, turn } = state;
  if (objectives.length === 0 || !mayHaveChangedHands(state)) return [];
  const sides = SIDES.map((side) => ({ value: side, label: armies[side].name }));
  const nobody = { value: 'nobody', label: 'Nobody' };
  const replies = ask({
    seat: pulse?.side ?? 'blue',
    title: `End of turn ${turn}: who holds what?`,
    hint: `An objective passes to a side that alone has a unit within ${formatInches(OBJECTIVE_RANGE)}. Hidden units do not count.`,
    fields: objectives.map(({ id, name, holder }) =>
      field.oneOf(`holder:${id}`, name, holder ? sides : [...sides, nobody], holder ?? nobody.value),
    ),
  });
  return objectives.flatMap((objective) =>
    SIDES.filter((side) => replies.choices(`holder:${objective.id}`)[0] === side).map((side) => ({
      objective,
      side,
    })),
  );
}
