export interface Comparison {
  name: string;
  unit: string;
  ours: number;
  baseline: number;
  ratio: number;
  target: ['at least' | 'at most', number];
  /** Why the target is missed whatever the ratio. */
  flaw?: string;
}

export function isMet({ ratio, target: [bound, limit], flaw }: Comparison): boolean {
  return !flaw && (bound === 'at least' ? ratio >= limit : ratio <= limit);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

/** Each contender's median. They take turns, each round beginning with another, after a round of warming up. */
export async function interleaved<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name): [Name, number[]] => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(turn + round) % names.length] as Name;
      const sample = await contenders[name]();
      if (round > 0) samples.get(name)?.push(sample);
    }
  }
  return Object.fromEntries([...samples].map(([name, all]) => [name, median(all)])) as Record<Name, number>;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Steps a second. The lanes run at once, and each lane's steps one after another. */
export async function rateOf<Step>(
  lanes: readonly (readonly Step[])[],
  take: (step: Step, lane: number) => Promise<unknown>,
): Promise<number> {
  const run = async (steps: readonly Step[], lane: number): Promise<void> => {
    for (const step of steps) await take(step, lane);
  };
  return (1000 * lanes.flat().length) / (await millisecondsOf(() => Promise.all(lanes.map(run))));
}
