import {
  passes,
  successesAs,
  type Dice,
  type Modifier,
  type Roll,
  type RollRequest,
} from '@sandtable/battle';
import type { Aim, Battlefield, LineOfFire, Struck } from '../battlefield/battlefield';
import type { Deed } from '../schemas/tasks';
import type { Figure } from '../schemas/view';
import { byId, figureOf, gradeOf, type KnownState } from '../state/state';
import type { Weapon } from '../tables/tables';
import { revealUnit } from './hidden-units';
import { armourOf, resolveHit } from './injuries';
import { woundFromShot, type Wound } from './injury-tables';
import { modifiersFrom } from './modifiers';
import { canStray, netOdds, oddsOfHitting, postureOf, type Shot } from './odds-of-hitting';
import type { Play } from './play';
import { isFireAtPlace, lineFor, shotsByTarget, styleOf } from './weapons';

/** One figure's shots at one target, or at a place. */
export interface Volley {
  aim: Aim;
  firer: Figure;
  /** The others whose shots are among them, in a handful that was only counted. */
  joinedBy?: string[];
  target: Figure | null;
  count: number;
  weapon: Weapon;
  /** Null if the target is gone, or out of sight or range. */
  measured: { shot: Shot; path: LineOfFire } | null;
}

/** Fewer shots have better odds each. Of numbers that promise as many hits, the fewest need the fewest dice. */
function bestCount({ tables }: KnownState, shotWith: (count: number) => Shot, most: number): number {
  const hitsWith = (count: number): number =>
    count * Math.min(10, Math.max(0, netOdds(tables, shotWith(count)) + 1));
  let best = 1;
  for (let count = 2; count <= most; count++) if (hitsWith(count) > hitsWith(best)) best = count;
  return best;
}

/** Measures every shot of an action before any is rolled. Bullets come first, then explosives, then smoke. */
export function volleysOf(state: KnownState, field: Battlefield, deeds: Deed[]): Volley[] {
  const declared = deeds.flatMap((deed) =>
    shotsByTarget(deed).map(({ target, count }) => {
      const weapon = byId(state.tables.weapons, deed.weapon ?? '');
      const aim: Aim = {
        figure: deed.figure,
        target,
        at: deed.at,
        reach: weapon.range,
        bursts: weapon.blast,
        atPlace: isFireAtPlace(deed),
      };
      const firer = figureOf(state, deed.figure);
      return { deed, aim, weapon, count, firer, target: target ? figureOf(state, target) : null };
    }),
  );
  const side = declared[0]?.firer.side;
  const aims = declared.filter(({ target }) => !target?.fate).map(({ aim }) => aim);
  const paths = side ? field.linesOfFire(side, aims) : [];
  const lateness = ({ weapon }: Volley): number => (weapon.smoke ? 2 : Number(weapon.blast));

  return declared
    .map(({ deed, aim, firer, target, weapon, count: most }): Volley => {
      const path = paths[aims.indexOf(aim)];
      if (!path) return { aim, firer, target, weapon, count: most, measured: null };
      const style = styleOf(firer, deed.kind);
      const shotWith = (shots: number): Shot => ({
        grade: gradeOf(state, firer),
        weapon,
        style,
        range: path.range,
        line: lineFor(weapon, style, shots),
        posture: target ? postureOf(state.tables, target, path) : aim.atPlace ? 'atPlace' : 'open',
      });
      const count = deed.bestShots ? bestCount(state, shotWith, most) : most;
      const shot = shotWith(deed.bestShots ? count : (deed.shots ?? deed.targets.length));
      return { aim, firer, target, weapon, count, measured: { shot, path } };
    })
    .sort((a, b) => lateness(a) - lateness(b));
}

/** What the shots are aimed at, in words. */
export function markOf({ target }: Volley): string {
  return target?.name ?? 'a place';
}

export function hitRequest({ tables, options }: KnownState, volley: Volley, shot: Shot): RollRequest {
  const { aim, firer, target, count } = volley;
  const { odds, modifiers } = oddsOfHitting(tables, shot);
  const needs = { test: 'atMost', target: odds } as const;
  return {
    side: firer.side,
    purpose: `${firer.name} ${target || aim.atPlace ? `fires at ${markOf(volley)}` : 'throws'}`,
    die: 'd10',
    count,
    modifiers,
    needs,
    // A stray round is as bad as its own face.
    counts: () => (canStray(options.strayFire, shot.weapon, odds) ? [] : [successesAs('hits', 'd10', needs)]),
  };
}

export function rollToHit(play: Play, volley: Volley, shot: Shot, dice: Dice): Roll {
  const { aim, firer, target, weapon } = volley;
  const roll = dice.roll(hitRequest(play.state, volley, shot));
  play.emit({
    type: 'ShotsFired',
    unit: firer.unit,
    figure: firer.id,
    ...(volley.joinedBy && { joinedBy: volley.joinedBy }),
    weapon: weapon.id,
    target: target?.id ?? null,
    ...(aim.atPlace && { atPlace: true, ...(aim.at && { at: aim.at }) }),
    style: shot.style,
    line: shot.line,
    range: shot.range,
    roll,
    discarded: weapon.singleUse,
    ...(play.field.procedures.rangeBands && { banded: true }),
  });
  return roll;
}

export function roundModifiers({ sdm }: Weapon, stray: number): Modifier[] {
  return modifiersFrom([
    ['SDM', sdm],
    ['stray fire', stray],
  ]);
}

export function woundsOf(
  state: KnownState,
  { pen }: Weapon,
  target: Figure,
  cover: number,
): (total: number) => Wound {
  const armour = armourOf(state, target);
  return (total) => woundFromShot(state.tables, total, { pen, cover, armour });
}

export function strikeWithRound(
  play: Play,
  { firer, target, weapon }: Volley,
  cover: number,
  { stray = 0, dice = play.dice } = {},
): void {
  if (!target) return;
  resolveHit(play, {
    by: firer,
    target: target.id,
    cause: stray < 0 ? 'strayShot' : 'shot',
    dice,
    modifiers: roundModifiers(weapon, stray),
    woundAt: woundsOf(play.state, weapon, target, cover),
  });
}

export function resolveBullets(
  play: Play,
  volley: Volley,
  roll: Roll,
  { protection }: LineOfFire,
  dice: Dice,
): void {
  const odds = roll.target ?? 0;
  function strike(shots: number): void {
    for (let hit = 0; hit < shots * volley.weapon.hits; hit++)
      strikeWithRound(play, volley, protection, { dice });
  }
  if (roll.counted) strike(roll.successes);
  for (const face of roll.faces) {
    if (passes(face, roll)) {
      strike(1);
    } else if (canStray(play.state.options.strayFire, volley.weapon, odds)) {
      strikeWithRound(play, volley, protection, { stray: odds - face });
    }
  }
}

/** Whom hits on a place would strike. They carry no further than the range band whose odds were used. */
export function struckBy(
  { tables }: KnownState,
  field: Battlefield,
  { aim, measured }: Volley,
): Struck | null {
  const band = measured && tables.rangeBands.find((top) => measured.shot.range <= top);
  return band ? field.underFire(aim, Math.min(band, aim.reach)) : null;
}

/** Shots that hit a place strike whoever is nearest to it. `field` is the table as it was when the firing began. */
export function resolveFireAtPlace(play: Play, field: Battlefield, volley: Volley, roll: Roll): void {
  const struck = roll.successes > 0 && struckBy(play.state, field, volley);
  if (!struck) return;
  const target = play.figure(struck.figure);
  revealUnit(play, target.unit, 'harmed');
  for (let hit = 0; hit < roll.successes * volley.weapon.hits; hit++)
    strikeWithRound(play, { ...volley, target }, struck.protection);
}
