import { counted, isRefusal, listed, type Odds } from '@sandtable/battle';
import { mappedBattlefield } from '../battlefield/mapped';
import { DELAY_DICE, ON_TARGET } from '../rules/artillery';
import { isScooting } from '../rules/attacks';
import {
  sixesIn,
  firePool,
  NO_BONUS,
  plainPool,
  reactionPool,
  type Bonus,
  type DicePool,
} from '../rules/pools';
import { rallyDiceOf, rallyGroup } from '../rules/rally';
import type { Unit } from '../schemas/forces';
import type { Order, OrderOf } from '../schemas/orders';
import type { State } from '../schemas/state';
import type { Aim } from '../schemas/terms';
import {
  attackOdds,
  oddsOfThrows,
  PLAIN_DEFENCE,
  successesOf,
  toDisperse,
  type AttackOdds,
} from './attack-odds';

const LABELS = {
  disrupted: 'Disrupted',
  suppressed: 'Suppressed',
  forcedBack: 'Forced back',
  dispersed: 'Dispersed',
};

function inWords({ dice, target }: DicePool): string {
  return `${counted(dice, 'die', 'dice')} at ${target}+`;
}

function outcomesOf(odds: AttackOdds): Odds['outcomes'] {
  return Object.entries(LABELS).map(([name, label]) => ({
    name,
    label,
    chance: odds[name as keyof typeof LABELS],
  }));
}

function onTable(view: State, id: string | undefined): Unit | undefined {
  return view.units.find((unit) => unit.id === id && unit.status === 'onTable');
}

/** The defender may yet add dice of their own. */
function oddsOfShot(view: State, firer: Unit, target: Unit, aim: Aim, bonus: Bonus, moves: number): Odds {
  const attack = firePool(firer, aim, { ...bonus, moves, ambush: firer.hidden || firer.ambushing });
  const reaction = reactionPool(target, aim, { ...PLAIN_DEFENCE, scooting: isScooting(view, target.id) });
  return {
    summary: `${inWords(attack)} against ${inWords(reaction)}`,
    modifiers: [
      ...attack.modifiers,
      ...reaction.modifiers.map((modifier) => ({ ...modifier, name: `target: ${modifier.name}` })),
    ],
    outcomes: outcomesOf(attackOdds(attack, reaction, toDisperse(target))),
    warning:
      aim.band === 'beyond'
        ? `${target.name} is out of range: the shot will miss, and still earn a fire marker.`
        : null,
  };
}

function oddsOfFire(view: State, order: OrderOf<'Fire'>): Odds | undefined {
  const [firer, target] = [onTable(view, order.unit), onTable(view, order.target)];
  if (!firer || !target || firer.side === target.side || !view.ground || view.turn === 0) return undefined;
  const aim = mappedBattlefield.aim(view, firer, target);
  const isActive = view.activation?.members.some(({ unit }) => unit === firer.id);
  return isRefusal(aim)
    ? undefined
    : oddsOfShot(view, firer, target, aim, order, isActive ? (view.activation?.moves ?? 0) : 0);
}

function oddsOfOpportunity(view: State, order: OrderOf<'OpportunityFire'>): Odds | undefined {
  const [firer, target] = [onTable(view, order.unit), onTable(view, view.exposure?.unit)];
  const aim = view.exposure?.chances?.find(
    ({ unit, at }) => unit === order.unit && at === (order.at ?? at),
  )?.aim;
  return firer && target && aim ? oddsOfShot(view, firer, target, aim, order, 0) : undefined;
}

function oddsOfDefence(view: State, order: OrderOf<'Defend'>): Odds | undefined {
  const attack = view.attacks.at(-1);
  const target = onTable(view, attack?.target);
  if (!attack?.roll || !target) return undefined;
  const reaction = reactionPool(target, attack.aim, { ...order, scooting: isScooting(view, target.id) });
  const hits = { successes: attack.roll.successes, sixes: sixesIn(attack.roll), chance: 1 };
  return {
    summary: `${inWords(reaction)} against ${counted(hits.successes, 'hit')}`,
    modifiers: reaction.modifiers,
    outcomes: outcomesOf(oddsOfThrows([hits], reaction, toDisperse(target))),
    warning: order.breakOff ? `${target.name} cannot be activated for the rest of the turn.` : null,
  };
}

/** The chance that one pool scores more successes than another. */
function chanceToBeat(own: DicePool, opposed: DicePool): number {
  const theirs = successesOf(opposed);
  return successesOf(own).reduce(
    (sum, chance, successes) =>
      sum + chance * theirs.slice(0, successes).reduce((fewer, each) => fewer + each, 0),
    0,
  );
}

function oddsOfRally(view: State, order: OrderOf<'Rally'>): Odds | undefined {
  const leader = onTable(view, order.leader);
  if (!leader || !view.ground || view.turn === 0) return undefined;
  const group = rallyGroup(view, mappedBattlefield, leader, order.units);
  if (isRefusal(group)) return undefined;
  const attempts = group
    .filter((unit) => unit.disruption > 0)
    .map((unit) => ({
      unit,
      pool: rallyDiceOf(
        view,
        mappedBattlefield,
        unit,
        order.bonuses.find((bonus) => bonus.unit === unit.id) ?? NO_BONUS,
      ),
    }));
  if (attempts.length === 0) return undefined;
  return {
    summary: attempts
      .map(
        ({ unit, pool }) => `${unit.name}: ${inWords(pool)} against ${inWords(plainPool(unit.disruption))}`,
      )
      .join('; '),
    modifiers: attempts.flatMap(({ unit, pool }) =>
      pool.modifiers.map((modifier) => ({ ...modifier, name: `${unit.name}: ${modifier.name}` })),
    ),
    outcomes: attempts.map(({ unit, pool }) => ({
      name: unit.id,
      label: `${unit.name} loses some Disruption`,
      chance: chanceToBeat(pool, plainPool(unit.disruption)),
    })),
    warning: `${listed(group.map(({ name }) => name))} cannot be activated for the rest of the turn.`,
  };
}

function oddsOfCall(view: State, order: OrderOf<'CallMission'>): Odds | undefined {
  const battery = view.batteries.find(({ id }) => id === order.battery);
  if (!battery) return undefined;
  const [response, delay] = [plainPool(view.armies[battery.side].responseDice), plainPool(DELAY_DICE)];
  const answered = chanceToBeat(response, delay);
  return {
    summary: `${inWords(response)} against ${inWords(delay)}`,
    modifiers: [],
    outcomes: [
      { name: 'answered', label: 'Fires at once', chance: answered },
      { name: 'onTarget', label: 'At once and on target', chance: (answered * (7 - ON_TARGET)) / 6 },
    ],
    warning: null,
  };
}

export function odds(view: State, order: Order): Odds | undefined {
  if (order.type === 'CallMission') return oddsOfCall(view, order);
  if (order.type === 'Fire') return oddsOfFire(view, order);
  if (order.type === 'OpportunityFire') return oddsOfOpportunity(view, order);
  if (order.type === 'Defend') return oddsOfDefence(view, order);
  return order.type === 'Rally' ? oddsOfRally(view, order) : undefined;
}
