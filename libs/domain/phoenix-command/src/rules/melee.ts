import type { RollRequest } from '@sandtable/battle';
import type { MeleeAttack } from '../schemas/terms';
import type { Figure } from '../schemas/view';
import { gradeOf, type Scene } from '../state/state';
import { armourOf, resolveHit } from './injuries';
import { woundFromBlow } from './injury-tables';
import { modifiersFrom, netOf } from './modifiers';
import type { Play } from './play';

/** Unlike a shot, a blow must roll under its number. */
export function blowBy(
  scene: Scene,
  attacker: Figure,
  escaping: boolean,
): Required<Pick<RollRequest, 'modifiers' | 'needs'>> {
  const modifiers = modifiersFrom([['target escaping', escaping && scene.tables.numbers.escape]]);
  return { modifiers, needs: { test: 'below', target: gradeOf(scene, attacker).melee + netOf(modifiers) } };
}

export function fightMelee(play: Play, attacks: MeleeAttack[], escapers: string[]): void {
  for (const attack of attacks) {
    const attacker = play.figure(attack.attacker);
    const defender = play.figure(attack.defender);
    const striker = { unit: attacker.unit, figure: attacker.id };
    if (defender.fate) {
      play.emit({ type: 'ShotsLost', ...striker, count: 1 });
      continue;
    }
    const escaping = escapers.includes(defender.id);
    const roll = play.dice.roll({
      side: attacker.side,
      purpose: `${attacker.name} strikes at ${defender.name}`,
      die: 'd10',
      count: 1,
      ...blowBy(play.state, attacker, escaping),
    });
    play.emit({ type: 'MeleeFought', ...striker, target: defender.id, escaping, roll });
    if (roll.successes === 0) continue;
    resolveHit(play, {
      by: attacker,
      target: defender.id,
      cause: 'melee',
      modifiers: [],
      woundAt: (total) => woundFromBlow(play.state.tables, total, armourOf(play.state, defender)),
    });
  }
}
