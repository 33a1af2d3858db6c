import type { RollRequest } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Deed } from '../schemas/tasks';
import type { MeleeAttack } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { figureOf, gradeOf, unitOf, type KnownState } from '../state/state';
import { isUnnerved, routesOf } from './actions';
import { armourOf, resolveHit } from './injuries';
import { woundFromBlow } from './injury-tables';
import { modifiersFrom, netOf } from './modifiers';
import type { Play } from './play';
import { aftermath } from './unit-morale';

/** Unlike a shot, a blow must roll under its number. */
export function blowBy(
  state: KnownState,
  attacker: Figure,
  escaping: boolean,
): Required<Pick<RollRequest, 'modifiers' | 'needs'>> {
  const modifiers = modifiersFrom([['target escaping', escaping && state.tables.numbers.escape]]);
  return { modifiers, needs: { test: 'below', target: gradeOf(state, attacker).melee + netOf(modifiers) } };
}

function strikeBlow(play: Play, attack: MeleeAttack, manner: { escaping: boolean; free?: true }): void {
  const attacker = play.figure(attack.attacker);
  const defender = play.figure(attack.defender);
  const striker = { unit: attacker.unit, figure: attacker.id };
  if (defender.fate) return play.emit({ type: 'ShotsLost', ...striker, count: 1 });
  const roll = play.dice.roll({
    side: attacker.side,
    purpose: `${attacker.name} strikes at ${defender.name}`,
    die: 'd10',
    count: 1,
    ...blowBy(play.state, attacker, manner.escaping),
  });
  play.emit({ type: 'MeleeFought', ...striker, target: defender.id, ...manner, roll });
  if (roll.successes === 0) return;
  resolveHit(play, {
    by: attacker,
    target: defender.id,
    cause: 'melee',
    modifiers: [],
    woundAt: (total) => woundFromBlow(play.state.tables, total, armourOf(play.state, defender)),
  });
}

export function fightMelee(play: Play, attacks: MeleeAttack[], escapers: string[]): void {
  const before = play.state;
  for (const attack of attacks) strikeBlow(play, attack, { escaping: escapers.includes(attack.defender) });
  aftermath(play, before);
}

/** Those who stood to fight, and who now shoot, throw or move away. */
export function breakingOff(state: KnownState, field: Battlefield, deeds: Deed[]): Figure[] {
  const distracted = deeds.filter(({ figure, kind, targets }) => {
    const { lockedWith } = figureOf(state, figure);
    return lockedWith && !(kind === 'melee' && targets.includes(lockedWith));
  });
  const unarmed = distracted.filter(({ weapon }) => !weapon);
  const leaving = field.leavingMelee(routesOf(state, unarmed));
  return distracted
    .filter(({ figure, weapon }) => weapon || leaving.includes(figure))
    .map(({ figure }) => figureOf(state, figure));
}

/** Each who breaks off gives his attacker a free blow, if that attacker is fit to strike. */
export function freeBlowsAt(state: KnownState, figures: Figure[]): MeleeAttack[] {
  return figures.flatMap(({ id, lockedWith }) => {
    const attacker = lockedWith && figureOf(state, lockedWith);
    const isFit = attacker && !isUnnerved(attacker) && unitOf(state, attacker.unit).morale !== 'broken';
    return isFit ? [{ attacker: attacker.id, defender: id }] : [];
  });
}

export function strikeFreeBlows(play: Play, blows: MeleeAttack[]): void {
  if (blows.length === 0) return;
  const before = play.state;
  for (const blow of blows) strikeBlow(play, blow, { escaping: false, free: true });
  aftermath(play, before);
}
