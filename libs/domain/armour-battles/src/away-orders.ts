// What a side does in its player's absence, in a correspondence battle. Every threshold is a house value.
import { isRefusal, opponentOf, type Matter } from '@sandtable/battle';
import { mappedBattlefield } from './battlefield/mapped';
import { oddsOfHits, plainShotOdds, chanceOfDamage } from './odds/attack-odds';
import { isScooting } from './rules/attacks';
import { unitOf, unitsOnTable } from './rules/forces';
import { NO_BONUS } from './rules/pools';
import type { ArmourBattles } from './ruleset';
import type { Order, OrderOf } from './schemas/orders';
import type { Prompt, PromptOf } from './schemas/prompts';
import type { State } from './schemas/state';

type Defence = OrderOf<'Defend'>;

/** The least cut in the chance of being dispersed that is worth a die or a Break-Off. */
const WORTH_A_DIE = 0.1;
/** The least chance of damage for which a gun gives up its shot while a better one may come. */
const GOOD_SHOT = 0.4;

const PLAIN: Defence = { type: 'Defend', ...NO_BONUS, breakOff: false };

function defend(view: State, prompt: PromptOf<'DefencePrompt'>, worthADie: number): Order[] {
  const target = unitOf(view, prompt.unit);
  const aim = view.attacks.at(-1)?.aim ?? null;
  const risk = (order: Defence): number =>
    oddsOfHits(target, aim, prompt, { ...order, scooting: isScooting(view, target.id) }).dispersed;
  const extras = (['breakOff', 'wildDie', 'staffOrder'] as const).filter((extra) => prompt[extra]);
  return [
    extras.reduce((order, extra) => {
      const more = { ...order, [extra]: true };
      return risk(order) - risk(more) >= worthADie ? more : order;
    }, PLAIN),
  ];
}

/** Each gun's best place, and of those the first that the target comes to, since it drives on past the others. */
function fireAt(view: State, { target, chances }: PromptOf<'OpportunityPrompt'>, least: number): Order[] {
  const [shot] = chances
    .filter((chance) => chances.find(({ unit }) => unit === chance.unit) === chance)
    .filter(({ unit, aim }) => {
      const firer = unitOf(view, unit);
      const damage = aim ? chanceOfDamage(plainShotOdds(firer, unitOf(view, target), aim)) : 0;
      return damage > 0 && (damage >= least || firer.ambushing);
    })
    .sort((a, b) => a.at - b.at);
  return [
    shot
      ? { type: 'OpportunityFire', unit: shot.unit, at: shot.at, ...NO_BONUS, scoot: false }
      : { type: 'HoldFire' },
  ];
}

function isLastChanceToFire({ armies }: State, { seat }: Prompt): boolean {
  return armies[seat].dice.length === 0 && armies[opponentOf(seat)].dice.length === 0;
}

function hasGoodShot(view: State, { seat, ready }: PromptOf<'OrdersPrompt'>): boolean {
  const enemies = unitsOnTable(view, opponentOf(seat));
  return ready
    .map((id) => unitOf(view, id))
    .filter(({ fired, suppressed }) => !fired && !suppressed)
    .some((firer) =>
      enemies.some((enemy) => {
        const aim = mappedBattlefield.aim(view, firer, enemy);
        return !isRefusal(aim) && chanceOfDamage(plainShotOdds(firer, enemy, aim)) >= GOOD_SHOT;
      }),
    );
}

const isWithoutDice = (prompt: Prompt): prompt is PromptOf<'OrdersPrompt'> =>
  prompt.type === 'OrdersPrompt' && prompt.dice === 0;

export const awayOrders: Matter<ArmourBattles>[] = [
  {
    id: 'reactionChecks',
    name: 'Reaction Checks',
    choices: [
      {
        id: 'whenItMatters',
        name: 'Add dice when it matters',
        effect:
          'Uses Break-Off, a wild die and a Staff Order, each only if it cuts the chance of being dispersed by 10 points or more.',
        answers: (view, prompt) => (prompt.type === 'DefencePrompt' ? defend(view, prompt, WORTH_A_DIE) : []),
      },
      {
        id: 'addNothing',
        name: 'Add nothing',
        effect: 'Rolls the plain dice, and keeps your wild dice and Staff Orders.',
        answers: (_, prompt) => (prompt.type === 'DefencePrompt' ? [PLAIN] : []),
      },
    ],
  },
  {
    id: 'opportunityFire',
    name: 'Opportunity fire',
    choices: [
      {
        id: 'goodShots',
        name: 'Take good shots',
        effect:
          'Fires with a 40% chance of damage or better. From ambush, or once all Command Dice are played, any shot will do.',
        answers: (view, prompt) =>
          prompt.type === 'OpportunityPrompt'
            ? fireAt(view, prompt, isLastChanceToFire(view, prompt) ? 0 : GOOD_SHOT)
            : [],
      },
      {
        id: 'anyShot',
        name: 'Take any shot',
        effect: 'Fires at the first enemy that it could damage, though that is its one shot for the turn.',
        answers: (view, prompt) => (prompt.type === 'OpportunityPrompt' ? fireAt(view, prompt, 0) : []),
      },
    ],
  },
  {
    id: 'staffPulses',
    name: 'Pulses with only Staff Orders',
    choices: [
      {
        id: 'unlessGoodShot',
        name: 'Skip, unless there is a good shot',
        effect:
          'Ends the pulse and keeps the Staff Orders, unless a unit has a 40% chance of damage from where it stands.',
        answers: (view, prompt) =>
          isWithoutDice(prompt) && !hasGoodShot(view, prompt) ? [{ type: 'EndPulse' }] : [],
      },
      {
        id: 'skip',
        name: 'Always skip',
        effect: 'Ends the pulse and keeps the Staff Orders.',
        answers: (_, prompt) => (isWithoutDice(prompt) ? [{ type: 'EndPulse' }] : []),
      },
    ],
  },
];
