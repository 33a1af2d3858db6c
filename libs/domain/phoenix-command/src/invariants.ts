import { standingProblem } from '@sandtable/battlefield';
import { groundOf } from './battlefield/ground';
import { mostPoints } from './rules/command-points';
import { prompts } from './rules/prompts';
import type { Figure, Unit } from './schemas/view';
import { figureOf, leaderOf, membersOf, pointsOf, unitOf, type State } from './state/state';

type Claims = Record<string, boolean>;

function broken(subject: string, claims: Claims): string[] {
  return Object.keys(claims)
    .filter((claim) => !claims[claim])
    .map((claim) => `${subject}: untrue that ${claim}`);
}

function unitClaims(state: State, unit: Unit): Claims {
  const members = membersOf(state, unit.id);
  if (unit.status !== 'inPlay') {
    return { 'it has no figures or CP': members.length === 0 && pointsOf(unit) === 0 && !unit.prepared };
  }
  const isBreveting =
    state.phase === 'over' ||
    state.agenda.some((task) => task.type === 'BrevetTask' && task.unit === unit.id);
  return {
    'it has figures': members.length > 0,
    'its CP are within its Command Rating': pointsOf(unit) >= 0 && pointsOf(unit) <= mostPoints(unit),
    'it has a leader, or is choosing one': unit.leader
      ? leaderOf(state, unit)?.team === unit.id
      : isBreveting,
    'only a consolidated unit mixes fireteams':
      unit.formation !== null || members.every(({ team }) => team === unit.id),
    'a Broken unit holds no reserve': unit.morale !== 'broken' || !unit.prepared,
    'a unit that marched is not activated again': !unit.marched || unit.activated === true,
  };
}

function figureClaims(state: State, { fanatic, morale, lockedWith, fate, unit }: Figure): Claims {
  return {
    'only fanatics are Fanatic, and they are never Bold or Shaken':
      morale === 'panicked' || fanatic === (morale === 'fanatic'),
    'whoever he is locked with is in play': !lockedWith || !figureOf(state, lockedWith).fate,
    'a unit with losses is not hidden': !fate || !unitOf(state, unit).hidden,
  };
}

function tableFaults(state: State): string[] {
  const { table } = state;
  if (!table) return [];
  const { movement } = groundOf(state, table);
  const inPlay = state.figures.filter(({ fate }) => !fate).map(({ id }) => id);
  return [
    ...broken('The table', {
      'its pieces are the figures in play': table.pieces.map(({ id }) => id).join() === inPlay.join(),
      'its smoke is the clouds in play': table.smoke.length === state.clouds.length,
    }),
    ...table.pieces.flatMap((piece) =>
      broken(piece.id, { 'he has room to stand': !standingProblem(table, piece, movement) }),
    ),
  ];
}

/** What must hold between any two orders. Each fault is a sentence. */
export function brokenInvariants(state: State): string[] {
  const { phase, activation, turn, lastTurn } = state;
  return [
    ...broken('The battle', {
      'somebody must decide until it is over':
        prompts(state).some(({ required }) => required) === (phase !== 'over'),
      'it is within its turns': turn <= lastTurn,
      'units are activated only in operations': !activation || phase === 'operations',
    }),
    ...state.units.flatMap((unit) => broken(unit.id, unitClaims(state, unit))),
    ...state.figures.flatMap((figure) => broken(figure.id, figureClaims(state, figure))),
    ...tableFaults(state),
  ];
}
