import type { Fact, RollKind } from '../contract/review';
import { FACES } from './faces';
import { passes, type Die, type Roll } from './roll';

export function facesOf(die: Die): number[] {
  const { lowest, highest } = FACES[die];
  return Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
}

/** The chance that one die passes. */
export function chanceToPass(die: Die, needs: Pick<Roll, 'test' | 'target'>): number {
  const faces = facesOf(die);
  return faces.filter((face) => passes(face, needs)).length / faces.length;
}

/**
 * A roll that counts towards luck; by default a face is good if it passes. `worthOf` may use only what was known
 * before the dice fell, or luck would not average zero.
 */
export function rolled(
  roll: Roll,
  kind: RollKind,
  worthOf = (face: number): number => Number(passes(face, roll)),
): Fact {
  return { type: 'Rolled', side: roll.side, roll, kind, worth: facesOf(roll.die).map(worthOf) };
}
