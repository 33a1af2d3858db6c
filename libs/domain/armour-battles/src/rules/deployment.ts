import { bySide, firstRefusal, isRefusal, SIDES, type Side } from '@sandtable/battle';
import type { Event } from '../schemas/events';
import type { OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import { beginTurn } from './command-dice';
import { ownUnit, repeatedIn } from './forces';
import type { Play, Ruling } from './play';
import { refuse } from './refusals';

/** Half the units, batteries included and rounded up, plus the Command Dice. */
export function armyMorale(units: number, commandDice: number): number {
  return Math.ceil(units / 2) + commandDice;
}

export function muster(state: State): Event[] {
  const moraleOf = (side: Side): number => {
    const { morale, commandDice } = state.armies[side];
    const own = [...state.units, ...state.batteries].filter((each) => each.side === side);
    return morale || armyMorale(own.length, commandDice);
  };
  return [{ type: 'ArmiesMustered', morale: bySide(moraleOf) }];
}

export function deploy(play: Play, side: Side, { units }: OrderOf<'Deploy'>): Ruling {
  const { state, battlefield } = play;
  const refusal =
    repeatedIn(units.map(({ unit }) => unit)) ??
    firstRefusal(units, (change) => {
      const unit = ownUnit(state, side, change.unit);
      if (isRefusal(unit)) return unit;
      if (unit.status === 'reserve')
        return refuse('in-reserve', 'reserves', `${unit.name} starts in reserve.`);
      if (!change.hidden || state.armies[side].mayHide) return undefined;
      return refuse(
        'cannot-hide',
        'hidden-units',
        `${state.armies[side].name} cannot hide units in this scenario.`,
      );
    });
  if (refusal) return refusal;
  const setUp = battlefield.deployment(state, side, units);
  if (isRefusal(setUp)) return setUp;

  play.emit({ type: 'Deployed', side, ...setUp });
  if (SIDES.some((each) => !play.state.armies[each].deployed)) return undefined;
  const inView = play.state.units.filter((unit) => unit.status === 'onTable' && !unit.hidden);
  play.emit({ type: 'BattleJoined', placements: battlefield.placements(play.state, inView) });
  beginTurn(play);
  return undefined;
}
