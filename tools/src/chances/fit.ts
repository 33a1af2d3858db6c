import { distinct } from '@sandtable/battle';
import { blendAt, KNOTS, leadsIn, regress, type Term, type Weights } from '@sandtable/engine';
import type { Sample } from './samples';

/** Chosen on seeds below 10000. */
const PENALTIES = { shrinking: 40, smoothing: 150 };

function termsOf({ position }: Sample, names: string[]): Term[] {
  const [leads, blend] = [leadsIn(position), blendAt(position.turnsLeft)];
  return names
    .flatMap((name, feature) =>
      blend.map((share, knot) => ({
        index: feature * KNOTS.length + knot,
        value: share * (leads[name] ?? 0),
      })),
    )
    .filter(({ value }) => value !== 0);
}

/** The same samples give the same weights. */
export function fit(samples: Sample[]): Weights {
  // A variation is played once, so its setting gets no weight.
  const shipped = samples.filter(({ fixture }) => !fixture.isVaried);
  const names = distinct(shipped.flatMap(({ position }) => Object.keys(leadsIn(position))));
  const rows = samples.map((sample) => ({ terms: termsOf(sample, names), offset: 0, result: sample.result }));
  const weights = regress(rows, names.length * KNOTS.length, PENALTIES);
  return Object.fromEntries(
    names.map((name, feature) => [name, weights.slice(feature * KNOTS.length, (feature + 1) * KNOTS.length)]),
  );
}
