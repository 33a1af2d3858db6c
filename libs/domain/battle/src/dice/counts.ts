import { counted } from '../audience/words';
import type { Fact } from '../contract/review';
import type { OfType } from '../contract/shapes';
import { sumOf } from '../support/lists';
import { FACES } from './faces';
import { passes, type Countable, type Die, type Roll } from './roll';
import { facesOf } from './worth';

/** A handful that may be given as counts. */
export interface Handful {
  die: Die;
  count: number;
  counts?: Countable[];
}

/** Dice of which it is known only that each shows one of these faces. */
interface Heap {
  faces: number[];
  dice: number;
}

export interface OpenCount {
  countable: Countable;
  fewest: number;
  most: number;
}

export function successesAs(name: string, die: Die, needs: Pick<Roll, 'test' | 'target'>): Countable {
  return { name, faces: facesOf(die).filter((face) => passes(face, needs)) };
}

const isWithin = (some: number[], all: number[]): boolean => some.every((face) => all.includes(face));

function heapsOf({ die, count, counts = [] }: Handful, given: number[]): Heap[] {
  let heaps: Heap[] = [{ faces: facesOf(die), dice: count }];
  for (const [index, dice] of given.entries()) {
    const faces = counts[index]?.faces ?? [];
    heaps = heaps.flatMap((heap) => {
      if (faces.length === 0 || !isWithin(faces, heap.faces)) return [heap];
      const rest = heap.faces.filter((face) => !faces.includes(face));
      return [{ faces, dice }, ...(rest.length > 0 ? [{ faces: rest, dice: heap.dice - dice }] : [])];
    });
  }
  return heaps;
}

/** What is to be counted after these, and what it can come to. Undefined once the rules know enough. */
export function nextCount(handful: Handful, given: number[]): OpenCount | undefined {
  const { counts = [] } = handful;
  const countable = counts[given.length];
  if (!countable || given.some((dice, index) => dice > 0 && counts[index]?.settles)) return undefined;
  const { faces } = countable;
  const heap = heapsOf(handful, given).find((each) => faces.length > 0 && isWithin(faces, each.faces));
  const most = heap?.dice ?? 0;
  return { countable, most, fewest: heap?.faces.length === faces.length ? most : 0 };
}

function heapsIn({ die, faces, counted: given }: Roll): Heap[] {
  if (!given) return faces.map((face) => ({ faces: [face], dice: 1 }));
  const { dice: count, counts } = given;
  return heapsOf(
    { die, count, counts },
    counts.map(({ dice }) => dice),
  );
}

/** How many dice were rolled, whether their faces were given or only counted. */
export function diceIn(roll: Roll): number {
  return roll.counted?.dice ?? roll.faces.length;
}

/** How many dice are known to show one of these faces. */
export function showing(roll: Roll, faces: number[]): number {
  if (!roll.counted) return roll.faces.filter((face) => faces.includes(face)).length;
  return sumOf(heapsIn(roll), (heap) => (isWithin(heap.faces, faces) ? heap.dice : 0));
}

/** "3 hits, 1 six". */
export function countsInWords(counts: { name: string; dice: number }[]): string {
  return counts.map(({ name, dice }) => counted(dice, name.replace(/(x|ss)es$|s$/, '$1'), name)).join(', ');
}

/** What each die was worth as it fell. One that was only counted gets the mean of the faces that it may show. */
export function worthsOf({ roll, worth }: Pick<OfType<Fact, 'Rolled'>, 'roll' | 'worth'>): number[] {
  const worthOf = (face: number): number => worth[face - FACES[roll.die].lowest] ?? 0;
  if (!roll.counted) return roll.faces.map(worthOf);
  return heapsIn(roll).flatMap(({ faces, dice }) =>
    Array<number>(dice).fill(sumOf(faces, worthOf) / faces.length),
  );
}
