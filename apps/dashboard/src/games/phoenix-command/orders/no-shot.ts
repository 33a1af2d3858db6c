import { gap, pieceOf } from '@sandtable/battlefield';
import { groundRulesOf, nameOf, type Action, type Figure, type View } from '@sandtable/phoenix-command';
import { inchMarks } from '../../../ui/words';
import { outOfRange, outOfSight, type NoShot } from '../../shared/no-shot';
import { weaponsFor } from './attacks';
import { isGunfire, type Intent } from './draft';
import { afterActions } from './plan';
import type { Situation } from './situation';

/** What keeps one figure from attacking an enemy, once everybody has moved. */
export function noShotFor(moved: View, figure: Figure, enemy: string, { tool }: Intent): NoShot | undefined {
  const { table, tables } = moved;
  const [from, to] = [figure.id, enemy].map((id) => table && pieceOf(table, id));
  if (!table || !from || !to) return undefined;
  const range = gap(from, to);
  if (tool === 'melee') {
    const far = outOfRange(range, tables.distances.move);
    const reason = `A charge reaches ${inchMarks(tables.distances.move)}, not ${inchMarks(range)}.`;
    return far && { ...far, reason };
  }
  const ranges = weaponsFor(moved, figure, tool).map((weapon) => weapon.range);
  if (ranges.length === 0) return undefined;
  return outOfSight(table, from, to, groundRulesOf(tables).sight) ?? outOfRange(range, Math.max(...ranges));
}

const isStandingFire = ({ tool, atPlace }: Intent): boolean =>
  !atPlace && (tool === 'disciplinedFire' || tool === 'raggedFire');

/** The reason and the remedy, when none of these figures can attack the enemy that was picked for them, or any at all. */
export function whyNoShot(
  { view, enemies }: Situation,
  figures: Figure[],
  intent: Intent,
  actions: Action[],
): string | undefined {
  const { target, tool } = intent;
  if (!target && view.table && isStandingFire(intent) && actions.length === 0) {
    const isHopeless = figures.every((figure) =>
      enemies.every(({ id }) => noShotFor(view, figure, id, intent)),
    );
    return isHopeless && enemies.length > 0
      ? 'No enemy is in sight and range. Pick one to see why, or move first.'
      : undefined;
  }
  if (!target || !view.table || !(isGunfire(tool) || tool === 'grenade' || tool === 'melee'))
    return undefined;
  const moved = afterActions(view, actions);
  const away = ({ id }: Figure): number => {
    const [from, to] = [id, target].map((each) => moved.table && pieceOf(moved.table, each));
    return from && to ? gap(from, to) : Infinity;
  };
  const hindrances = figures
    .toSorted((a, b) => away(a) - away(b))
    .map((figure) => noShotFor(moved, figure, target, intent));
  const [nearest] = hindrances;
  if (!nearest || hindrances.includes(undefined)) return undefined;
  const who = figures.length > 1 ? 'Nobody can' : `${figures[0]?.name} cannot`;
  return `${who} ${tool === 'melee' ? 'reach' : 'fire at'} ${nameOf(view, target)}. ${nearest.reason} ${nearest.remedy}`;
}
