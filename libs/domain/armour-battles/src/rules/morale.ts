import { bySide, opponentOf, totalOf, type BySide, type Side } from '@sandtable/battle';
import type { Play } from './play';
import { plainPool } from './pools';

const HEAVY_LOSS = 3;
const SHOCK_DICE = 3;

/** Morale stops at 0, and what is lost beyond that heartens the enemy. */
export function moraleAfterLoss(morale: BySide<number>, side: Side, loss: number): BySide<number> {
  const beyond = Math.max(0, loss - morale[side]);
  return bySide((each) => (each === side ? morale[each] - loss + beyond : morale[each] + beyond));
}

function testCommand(play: Play, side: Side): void {
  const roll = play.test(side, 'Army Morale Dice', plainPool(play.state.armies[side].moraleDice));
  const opposed = play.test(opponentOf(side), 'Against Army Morale', plainPool(SHOCK_DICE));
  play.emit({ type: 'CommandTested', side, roll, opposed, lost: roll.successes <= opposed.successes });
}

export function disperse(play: Play, id: string): void {
  const { side } = play.unit(id);
  play.emit({ type: 'UnitDispersed', unit: id });
  const roll = play.roll(side, 'Army Morale loss', 1);
  const loss = Math.ceil(totalOf(roll) / 2);
  const { armies, lossOfCommand } = play.state;
  const before = bySide((each) => armies[each].morale);
  play.emit({ type: 'MoraleLost', side, roll, loss, morale: moraleAfterLoss(before, side, loss) });
  if (lossOfCommand && loss === HEAVY_LOSS && armies[side].commandDice > 1) testCommand(play, side);
}
