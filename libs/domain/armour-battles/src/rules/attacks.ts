import type { Roll, Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Unit } from '../schemas/forces';
import type { OrderOf } from '../schemas/orders';
import type { Attack, State } from '../schemas/state';
import { cannotBackAway } from './command-groups';
import { batteryOf, has, unitOf } from './forces';
import { unhide } from './hidden-units';
import { disperse } from './morale';
import { breakOff, forceBack, scoot } from './movement';
import { bonusCost, bonusOpenTo, cannotPay, pay } from './payment';
import type { Play, Ruling } from './play';
import { firePool, NO_BONUS, plainPool, reactionPool, sixesIn, type Bonus } from './pools';
import { refuse } from './refusals';

type Response = Bonus & { breakOff: boolean };

function cannotBreakOff(state: State, battlefield: Battlefield, attack: Attack): Ruling {
  const target = unitOf(state, attack.target);
  if (attack.aim && has(target, 'breakOff')) return cannotBackAway(state, battlefield, target);
  const why = attack.aim ? 'does not have Break-Off' : 'cannot break off from artillery';
  return refuse('cannot-break-off', 'special-rules', `${target.name} ${why}.`);
}

export function defenceOptions(state: State, battlefield: Battlefield, attack: Attack): Response {
  const { side } = unitOf(state, attack.target);
  return { breakOff: !cannotBreakOff(state, battlefield, attack), ...bonusOpenTo(state, side) };
}

/** The response that needs no asking, if there is one. A pause or a spent die would betray a hidden unit. */
function standingResponse({ state, battlefield }: Play, attack: Attack, target: Unit): Response | undefined {
  const open = defenceOptions(state, battlefield, attack);
  const policy = target.hidden ? 'never' : state.armies[target.side].bonusPolicy;
  if (policy === 'ask' && (open.wildDie || open.staffOrder || open.breakOff)) return undefined;
  return {
    wildDie: open.wildDie && (policy === 'wildDice' || policy === 'everything'),
    staffOrder: open.staffOrder && policy === 'everything',
    breakOff: false,
  };
}

export function isScooting({ exposure }: State, id: string): boolean {
  return exposure?.unit === id && exposure.cause === 'scoot';
}

/** A unit that has been stopped is no longer moving, so it draws no more fire. */
function haltIfMoving(play: Play, id: string): void {
  const { exposure } = play.state;
  if (exposure?.unit !== id || exposure.cause === 'fire') return;
  play.emit({ type: 'MoveHalted', unit: id, by: 'fire' });
  play.emit({ type: 'ExposureEnded', unit: id });
}

function takeHits(play: Play, attack: Attack, hits: Roll, response: Response): void {
  const { firer, target: id } = attack;
  const { side, profile } = play.unit(id);
  const pool = reactionPool(play.unit(id), attack.aim, { scooting: isScooting(play.state, id), ...response });
  pay(play, side, bonusCost(response), 'a Reaction Check');
  if (response.breakOff) {
    haltIfMoving(play, id);
    breakOff(play, id);
  }

  const reading = { successes: 'successes', sixes: sixesIn(hits) > 0 };
  const reaction = play.test(side, 'Reaction Check', pool, play.unit(id), reading);
  const disruption = Math.max(0, hits.successes - reaction.successes);
  const unmatchedSixes = sixesIn(hits) - sixesIn(reaction);
  const suppressed = unmatchedSixes > 0;
  play.emit({
    type: 'AttackResolved',
    firer,
    target: id,
    hits: hits.successes,
    reaction,
    disruption,
    suppressed,
  });

  if (play.unit(id).disruption >= profile.cohesion) {
    unhide(play, id, 'shelled');
    disperse(play, id);
  } else if (suppressed) {
    haltIfMoving(play, id);
    if (disruption === 0) return;
    unhide(play, id, 'shelled');
    forceBack(play, attack, unmatchedSixes);
  }
}

function afterTheShot(play: Play, attack: Attack): void {
  if (attack.kind === 'artillery') return;
  const firer = play.unit(attack.firer);
  if (firer.status !== 'onTable') return;
  if (attack.scoot && !firer.suppressed) scoot(play, firer.id, attack.kind === 'activation');
  else if (attack.replies === 'afterwards') play.emit({ type: 'FireDrawn', unit: firer.id });
}

function resolve(play: Play, attack: Attack, hits: Roll, response: Response): void {
  const { firer, target } = attack;
  if (hits.successes > 0) takeHits(play, attack, hits, response);
  else
    play.emit({
      type: 'AttackResolved',
      firer,
      target,
      hits: 0,
      reaction: null,
      disruption: 0,
      suppressed: false,
    });
  afterTheShot(play, attack);
}

/** Takes the topmost attack one step further. False when it must wait for the defender. */
export function advanceAttack(play: Play, attack: Attack): boolean {
  const { state } = play;
  const target = play.unit(attack.target);
  if (!attack.roll) {
    const pool = attack.aim
      ? firePool(play.unit(attack.firer), attack.aim, attack)
      : plainPool(batteryOf(state, attack.firer).dice);
    const purpose = attack.aim ? 'Anti-Tank Dice' : 'Artillery fire';
    const roll = play.test(attack.side, purpose, pool, target, { successes: 'hits', sixes: true });
    play.emit({ type: 'AttackRolled', firer: attack.firer, target: target.id, roll });
    return true;
  }
  const response =
    attack.roll.successes > 0 ? standingResponse(play, attack, target) : { breakOff: false, ...NO_BONUS };
  if (response) resolve(play, attack, attack.roll, response);
  return response !== undefined;
}

export function defend(play: Play, side: Side, order: OrderOf<'Defend'>): Ruling {
  const attack = play.state.attacks.at(-1);
  if (!attack?.roll) throw new Error('No attack is waiting for a Reaction Check.');
  const refusal =
    (order.breakOff ? cannotBreakOff(play.state, play.battlefield, attack) : undefined) ??
    cannotPay(play.state, side, bonusCost(order));
  if (!refusal) resolve(play, attack, attack.roll, order);
  return refusal;
}
