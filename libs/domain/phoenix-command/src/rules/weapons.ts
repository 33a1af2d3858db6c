import type { Deed } from '../schemas/tasks';
import type { ActionKind, FireStyle } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { weaponsOf } from '../state/state';
import type { Tables, Weapon } from '../tables/tables';

export function isFire(kind: ActionKind): boolean {
  return kind === 'moveAndFire' || kind === 'disciplinedFire' || kind === 'raggedFire';
}

/** How far a figure can shoot; -1 if he cannot. Grenades do not count for contact or interrupts. */
export function reachOf(tables: Tables, figure: Figure): number {
  let reach = -1;
  for (const { thrown, range } of weaponsOf(tables, figure)) if (!thrown && range > reach) reach = range;
  return reach;
}

/** The first weapon that suits, for a figure who was not told which to use. */
export function usualWeapon(tables: Tables, figure: Figure, kind: ActionKind, range = 0): Weapon | undefined {
  return weaponsOf(tables, figure).find(
    (weapon) => weapon.thrown === (kind === 'throw') && weapon.range >= range,
  );
}

export function styleOf(figure: Figure, kind: ActionKind): FireStyle {
  if (kind === 'raggedFire' || figure.fanatic) return 'ragged';
  return kind === 'moveAndFire' ? 'moving' : 'disciplined';
}

/** Disciplined fire gives one shot more, except with a weapon that takes the whole action. */
export function mostShots(weapon: Weapon, style: FireStyle): number {
  return weapon.rate + (style === 'disciplined' && !weapon.oneShot ? 1 : 0);
}

/** The line of the Odds of Hitting table. The extra shot of disciplined fire does not count towards it. */
export function lineFor(weapon: Weapon, style: FireStyle, shots: number): number {
  if (style === 'ragged') return weapon.rate;
  return Math.max(1, style === 'disciplined' ? shots - 1 : shots);
}

/** Ragged fire is always at the weapon's full rate. */
export function atFullRate(weapon: Weapon, targets: string[]): string[] {
  return Array.from({ length: weapon.rate }, () => targets)
    .flat()
    .slice(0, Math.max(weapon.rate, targets.length));
}

export function isFireAtPlace({ kind, targets }: { kind: ActionKind; targets?: string[] }): boolean {
  return isFire(kind) && !targets?.length;
}

/** A deed's shots, by target. A throw is one shot at no figure, and fire at a place may be several. */
export function shotsByTarget(deed: Deed): { target: string | null; count: number }[] {
  const { kind, targets, shots = 1 } = deed;
  if (kind === 'throw' || isFireAtPlace(deed)) return [{ target: null, count: shots }];
  if (!isFire(kind)) return [];
  return [...new Set(targets)].map((target) => ({
    target,
    count: targets.filter((each) => each === target).length,
  }));
}
