import { diceFrom, FACES, type Dice, type Ruleset } from '@sandtable/battle';
import type { DiceScript } from './lesson';

function loaded(script: DiceScript, fair: Dice): Dice {
  return diceFrom((request) => {
    const { purpose, side, count, die } = request;
    const line = script.find((each) => purpose.includes(each.roll) && (each.side ?? side) === side);
    if (!line) return fair.roll(request).faces;
    const stray = line.faces.find((face) => face < FACES[die].lowest || face > FACES[die].highest);
    if (stray !== undefined) throw new Error(`"${purpose}" is rolled on a ${die}, which has no ${stray}`);
    return Array.from({ length: count }, (_, index) => line.faces[index % line.faces.length] as number);
  });
}

/** The same rules, with dice that fall as the script of the moment says. A roll that it does not name is left to the kernel. */
export function withLoadedDice(ruleset: Ruleset, script: () => DiceScript): Ruleset {
  return {
    ...ruleset,
    decide: (state, side, order, world) =>
      ruleset.decide(state, side, order, { ...world, dice: loaded(script(), world.dice) }),
  };
}
