import { diceFrom, type Dice } from '../dice/roll';

/** Dice that fall as listed. `left` holds the faces not yet rolled. */
export function scriptedDice(faces: number[]): Dice & { left: number[] } {
  const left = [...faces];
  const dice = diceFrom(({ count, purpose }) => {
    if (left.length < count)
      throw new Error(`"${purpose}" wants ${count} dice; the script has ${left.length}.`);
    return left.splice(0, count);
  });
  return { ...dice, left };
}
