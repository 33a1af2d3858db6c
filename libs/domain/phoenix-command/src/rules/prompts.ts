import { idsOf, listed, opponentOf, SIDES } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { battlefieldOf } from '../battlefield/battlefield-for';
import type { Prompt } from '../schemas/prompts';
import type { ActionTask, Task } from '../schemas/tasks';
import { figureOf, pointsOf, unitOf, unitsOf, type State } from '../state/state';
import { routesOf } from './actions';
import { nextToActivate } from './activation';
import { openOrders } from './activation-orders';
import { successorsIn } from './breveting';
import { mayHide } from './deployment';
import { canInterrupt, isActing, isRaggedOnly } from './interrupts/who-may-interrupt';
import { marchersOf } from './strategic-movement';

const required = true;

/** What the players must do with their tape measure first. */
function movementIn(state: State, { deeds, purpose, stage }: ActionTask): string {
  const allowances = routesOf(state, stage === 'move' ? deeds : []).map(({ allowance }) =>
    formatInches(purpose === 'march' ? state.strategicMove : allowance),
  );
  return allowances.length > 0 ? `move up to ${listed([...new Set(allowances)], 'or')}, then ` : '';
}

function openActionPrompts(state: State, task: ActionTask): Prompt[] {
  const { id, name, side, hidden } = unitOf(state, task.unit);
  const units = task.watchers
    .map(({ unit }) => unit)
    .filter((unit) => !isActing(state.agenda, unit) && canInterrupt(state, unitOf(state, unit)));
  const confirm: Prompt = {
    type: 'ConfirmActionPrompt',
    seat: side,
    required,
    text: `${movementIn(state, task)}confirm the action of ${name}`,
    unit: id,
  };
  if (hidden || units.length === 0) return [confirm];
  const text = `interrupt ${name}`;
  return [
    confirm,
    { type: 'CallInterruptPrompt', seat: opponentOf(side), required: false, text, units, against: id },
  ];
}

function taskPrompts(state: State, task: Task): Prompt[] {
  if (task.type === 'ActionTask') return openActionPrompts(state, task);
  if (task.type === 'MeleeTask') {
    const seat = figureOf(state, task.attacks[0]?.defender ?? '').side;
    return [{ type: 'MeleePrompt', seat, required, text: 'stand or escape', attacks: task.attacks }];
  }
  const unit = unitOf(state, task.unit);
  const asked = { seat: unit.side, required, unit: unit.id };
  if (task.type === 'CoverTask')
    return [{ type: 'TakeCoverPrompt', ...asked, text: `take cover with ${unit.name}, or stand fast` }];
  if (task.type === 'BrevetTask') {
    const figures = idsOf(successorsIn(state, unit.id));
    return [{ type: 'BrevetPrompt', ...asked, text: `choose a leader for ${unit.name}`, figures }];
  }
  const { against, nervous } = task;
  const text = `interrupt ${unitOf(state, against).name} with ${unit.name}, or let it go`;
  return [
    { type: 'InterruptPrompt', ...asked, text, against, nervous, raggedOnly: isRaggedOnly(state, unit) },
  ];
}

function activationPrompts(state: State): Prompt[] {
  const begun = state.activation !== null;
  const units = state.activation ? [unitOf(state, state.activation.unit)] : nextToActivate(state);
  const [first] = units;
  if (!first) return [];
  const names = units.map(({ name }) => name);
  const text = begun ? `go on with ${first.name}` : `activate ${listed(names, 'or')}`;
  const choices = units.map((unit) => ({
    unit: unit.id,
    commandPoints: pointsOf(unit),
    orders: openOrders(state, unit),
  }));
  return [{ type: 'ActivationPrompt', seat: first.side, required, text, begun, choices }];
}

function awaited(state: State): Prompt[] {
  const task = state.agenda.at(-1);
  if (task) return taskPrompts(state, task);
  if (state.phase === 'operations') return activationPrompts(state);
  if (state.phase === 'deployment') {
    return state.forces
      .filter(({ deployed }) => !deployed)
      .map(({ side }) => ({
        type: 'DeployPrompt',
        seat: side,
        required,
        text: 'deploy',
        mayHide: mayHide(state, side),
      }));
  }
  const units = marchersOf(state);
  if (!state.marching || units.length === 0) return [];
  const text = 'march units that are out of contact, or go on';
  return [
    {
      type: 'StrategicMovementPrompt',
      seat: state.marching.side,
      required,
      text,
      units,
      distance: state.strategicMove,
    },
  ];
}

function anyTime(state: State): Prompt[] {
  const { secretStandingOrders } = battlefieldOf(state).procedures;
  return SIDES.flatMap((seat): Prompt[] => {
    const offer = { seat, required: false };
    if (secretStandingOrders) {
      return [
        {
          type: 'StandingOrdersPrompt',
          ...offer,
          text: 'set standing orders',
          units: idsOf(unitsOf(state, seat)),
        },
      ];
    }
    const units = state.phase === 'deployment' ? [] : mayHide(state, seat);
    return units.length > 0 ? [{ type: 'RevealPrompt', ...offer, text: 'reveal a hidden unit', units }] : [];
  });
}

// The referee asks for one state's prompts several times: to say who is awaited, to a bot, and in `decide`.
const known = new WeakMap<State, Prompt[]>();

export function prompts(state: State): Prompt[] {
  let found = known.get(state);
  if (!found)
    known.set(state, (found = state.phase === 'over' ? [] : [...awaited(state), ...anyTime(state)]));
  return found;
}
