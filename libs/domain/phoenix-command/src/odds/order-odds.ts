import { counted, idsOf, listed, opponentOf, type Odds } from '@sandtable/battle';
import { battlefieldOf } from '../battlefield/battlefield-for';
import { afterMoves, whoWouldStraggle } from '../previews';
import { deedFrom, objectionToActions } from '../rules/actions';
import { commandCheckFor, followersIn } from '../rules/command-checks';
import { sentriesOf } from '../rules/interrupts/who-may-interrupt';
import { panickedIn, shakenIn } from '../rules/rallying';
import { majorityOf } from '../rules/unit-morale';
import type { Action, Order } from '../schemas/orders';
import type { Figure, Unit, View } from '../schemas/view';
import { exposedFiguresOf, membersOf, unitsOf } from '../state/state';
import { attackOdds } from './attack-odds';
import { chanceOf } from './condition';

function actionOdds(view: View, unit: Unit, actions: Action[]): Odds | undefined {
  // Only the players can measure a real table.
  if (!view.table || objectionToActions(view, battlefieldOf(view), unit, actions)) return undefined;
  const moved = afterMoves(view, actions);
  const attack = attackOdds(
    moved,
    battlefieldOf(moved),
    actions.map((action) => deedFrom(view, action)),
  );
  const stragglers = whoWouldStraggle(view, unit.id, actions).map(({ name }) => name);
  if (stragglers.length === 0) return attack;
  const warning = [
    attack?.warning,
    `${listed(stragglers)} would be lost by straggling if the activation ended here.`,
  ];
  return {
    summary: 'No dice are rolled.',
    modifiers: [],
    outcomes: [],
    ...attack,
    warning: warning.join(' ').trim(),
  };
}

/** The chance of 0, 1, 2 ... of the figures passing a command check. */
function passing(view: View, unit: Unit, figures: Figure[], afterExecution = false): number[] {
  return figures.reduce(
    (before, figure) => {
      const check = commandCheckFor(view, unit, figure, afterExecution);
      const chance = check ? chanceOf({ test: 'below', target: check.target }) : 0;
      return [...before, 0].map((same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance);
    },
    [1],
  );
}

function checkOdds(figures: Figure[], outcome: Odds['outcomes'][number]): Odds {
  return {
    summary: `${counted(figures.length, 'command check')}.`,
    modifiers: [],
    outcomes: [outcome],
    warning: null,
  };
}

function allPass(view: View, unit: Unit, figures: Figure[], label: string): Odds {
  const followers = followersIn(unit, figures);
  return checkOdds(followers, { name: 'allPass', label, chance: passing(view, unit, followers).at(-1) ?? 1 });
}

function mutinyOdds(view: View, unit: Unit, victim: string): Odds {
  const restored = idsOf([...shakenIn(view, unit.id), ...panickedIn(view, unit.id)]);
  const followers = followersIn(unit, membersOf(view, unit.id))
    .filter(({ id }) => id !== victim)
    .map((figure): Figure => (restored.includes(figure.id) ? { ...figure, morale: 'bold' } : figure));
  const tooFew = passing(view, unit, followers, true).slice(0, majorityOf(followers.length));
  return checkOdds(followers, {
    name: 'mutiny',
    label: 'The leader is shot',
    chance: tooFew.reduce((sum, each) => sum + each, 0),
  });
}

function nerveOdds(view: View, unit: Unit): Odds {
  const enemies = exposedFiguresOf(view, opponentOf(unit.side));
  const seeing = battlefieldOf(view).nearestTargets(sentriesOf(view, unit.id), enemies);
  const figures = membersOf(view, unit.id).filter(({ id }) => seeing.some(({ figure }) => figure === id));
  return allPass(view, unit, figures, 'Everybody who can now see an enemy holds his fire at one check');
}

/** What an order would probably do, if it is not interrupted and nobody lags. */
export function odds(view: View, order: Order): Odds | undefined {
  const unit = 'unit' in order ? unitsOf(view).find(({ id }) => id === order.unit) : undefined;
  if (!unit) return undefined;
  switch (order.type) {
    case 'Act':
    case 'Interrupt':
      return actionOdds(view, unit, order.actions);
    case 'Abandon':
      return allPass(
        view,
        unit,
        membersOf(view, unit.id).filter(({ morale }) => morale === 'bold'),
        'Nobody lags',
      );
    case 'ForceRally':
      return mutinyOdds(view, unit, order.victim);
    case 'HoldFire':
      return nerveOdds(view, unit);
    default:
      return undefined;
  }
}
