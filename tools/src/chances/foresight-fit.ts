import { Equations } from '@sandtable/engine';
import type { Foresight } from '../../../libs/domain/armour-battles/src/bot/tactical/foresight';
import { NO_MENACE } from '../../../libs/domain/armour-battles/src/bot/tactical/menace';
import type { Moment } from './foresight-moments';

/** Pulls each weight toward 0, and those that apply to every gun least. House values. */
const SHRINKING = { always: 10, others: 60 };

/** Ridge regression of the damage that followed on each gun's menace, times each part of its tempo. */
export function fitForesight(moments: Moment[]): Foresight {
  const indices = new Map<string, number>();
  for (const { features } of moments)
    for (const name of features.keys()) if (!indices.has(name)) indices.set(name, indices.size);
  const equations = new Equations(indices.size);
  for (const { features, damage } of moments) {
    const terms = Array.from(features, ([name, value]) => ({ index: indices.get(name) as number, value }));
    equations.observe(
      terms.filter(({ value }) => value !== 0),
      1,
      damage,
    );
  }
  for (const [name, index] of indices)
    equations.observe(
      [{ index, value: 1 }],
      name.startsWith('always') ? SHRINKING.always : SHRINKING.others,
      0,
    );

  const solution = equations.solve();
  const foresight: Record<string, Record<string, number>> = {};
  for (const [name, index] of indices) {
    const [tempo, menace] = name.split('.') as [string, string?];
    if (menace) (foresight[tempo] ??= { ...NO_MENACE })[menace] = Number(solution[index]?.toFixed(3));
  }
  return foresight as unknown as Foresight;
}
