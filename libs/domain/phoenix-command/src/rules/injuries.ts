import {
  diceIn,
  successesAs,
  type Dice,
  type Modifier,
  type Roll,
  type RollRequest,
} from '@sandtable/battle';
import type { EventOf } from '../schemas/events';
import type { Fate, Injury } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { byId, gradeOf, type KnownState } from '../state/state';
import { revealUnit } from './hidden-units';
import { AFTER_A_FRIGHT, type Wound } from './injury-tables';
import { netOf } from './modifiers';
import type { Play } from './play';

export function armourOf({ tables }: KnownState, figure: Figure): number {
  return byId(tables.armour, figure.armour).pf;
}

/** A loss counts towards the enemy's score, so it cannot be kept from him. */
export function removeFigure(play: Play, { id, unit }: Figure, fate: Fate): void {
  revealUnit(play, unit, 'harmed');
  play.emit({ type: 'FigureRemoved', unit, figure: id, fate });
}

function failsKnockout(play: Play, figure: Figure, forPanic: boolean, count: number): boolean {
  const needs = { test: 'atMost', target: gradeOf(play.state, figure).knockout } as const;
  const roll = play.dice.roll({
    side: figure.side,
    purpose: `${forPanic ? 'Panic' : 'Knockout'}: ${figure.name}`,
    die: 'd10',
    count,
    needs,
    counts: () => [successesAs(forPanic ? 'panics' : 'knockouts', 'd10', needs)],
  });
  play.emit({ type: 'KnockoutRolled', unit: figure.unit, figure: figure.id, forPanic, roll });
  return roll.successes > 0;
}

/** Several wounds of a kind come to the same together as one after another. */
export function suffer(play: Play, figure: Figure, injury: Injury, times = 1): void {
  if (injury === 'none') return;
  const isLight = injury === 'lightWound';
  if (injury === 'criticalWound' || (isLight && failsKnockout(play, figure, false, times))) {
    return removeFigure(play, figure, 'incapacitated');
  }
  const panics = isLight && figure.morale === 'fanatic' && failsKnockout(play, figure, true, times);
  const frightened = AFTER_A_FRIGHT[figure.morale];
  const morale = panics ? 'panicked' : times > 1 ? AFTER_A_FRIGHT[frightened] : frightened;
  if (morale !== figure.morale) {
    play.emit({ type: 'MoraleChanged', unit: figure.unit, figures: [figure.id], morale, reason: 'injury' });
  }
}

export interface Hit {
  by: Figure;
  target: string;
  cause: EventOf<'HitResolved'>['cause'];
  modifiers: Modifier[];
  dice?: Dice;
  woundAt(total: number): Wound;
}

export function locationRequest(by: Figure, target: Figure, modifiers: Modifier[]): RollRequest {
  return { side: by.side, purpose: `Hit location: ${target.name}`, die: 'd10', count: 1, modifiers };
}

function sufferCountedHits(play: Play, { by, target, modifiers, woundAt }: Hit, roll: Roll): void {
  const wounds = (roll.counted?.counts ?? []).flatMap(({ faces: [face = 0], dice }) =>
    dice > 0 ? [{ injury: woundAt(face + netOf(modifiers)).injury, dice }] : [],
  );
  const injuries = wounds.flatMap(({ injury, dice }) => Array<Injury>(dice).fill(injury));
  play.emit({
    type: 'HitsCounted',
    unit: play.figure(target).unit,
    figure: target,
    by: by.id,
    roll,
    injuries,
  });
  for (const { injury, dice } of wounds)
    if (!play.figure(target).fate) suffer(play, play.figure(target), injury, dice);
}

/** Hits on one figure are resolved one after another, until he falls. */
export function resolveHit(play: Play, hit: Hit): void {
  const { by, target, cause, modifiers, dice = play.dice, woundAt } = hit;
  const figure = play.figure(target);
  if (figure.fate) return;
  const roll = dice.roll(locationRequest(by, figure, modifiers));
  if (roll.counted) return sufferCountedHits(play, hit, roll);
  // An earlier hit of the same handful was counted, and this one with it.
  if (diceIn(roll) === 0) return;
  const total = (roll.faces[0] ?? 0) + netOf(modifiers);
  const wound = woundAt(total);
  play.emit({
    type: 'HitResolved',
    unit: figure.unit,
    figure: target,
    by: by.id,
    cause,
    roll,
    total,
    ...wound,
  });
  suffer(play, figure, wound.injury);
}
