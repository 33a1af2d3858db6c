import type { Dice, Modifier, RollRequest } from '@sandtable/battle';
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

function failsKnockout(play: Play, figure: Figure, forPanic: boolean): boolean {
  const roll = play.dice.roll({
    side: figure.side,
    purpose: `${forPanic ? 'Panic' : 'Knockout'}: ${figure.name}`,
    die: 'd10',
    count: 1,
    needs: { test: 'atMost', target: gradeOf(play.state, figure).knockout },
  });
  play.emit({ type: 'KnockoutRolled', unit: figure.unit, figure: figure.id, forPanic, roll });
  return roll.successes > 0;
}

export function suffer(play: Play, figure: Figure, injury: Injury): void {
  if (injury === 'none') return;
  const isLight = injury === 'lightWound';
  if (injury === 'criticalWound' || (isLight && failsKnockout(play, figure, false))) {
    return removeFigure(play, figure, 'incapacitated');
  }
  const panics = isLight && figure.morale === 'fanatic' && failsKnockout(play, figure, true);
  const morale = panics ? 'panicked' : AFTER_A_FRIGHT[figure.morale];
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

/** Hits on one figure are resolved one after another, until he falls. */
export function resolveHit(
  play: Play,
  { by, target, cause, modifiers, dice = play.dice, woundAt }: Hit,
): void {
  const figure = play.figure(target);
  if (figure.fate) return;
  const roll = dice.roll(locationRequest(by, figure, modifiers));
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
