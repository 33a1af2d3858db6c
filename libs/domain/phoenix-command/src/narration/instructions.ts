import { capitalised, listed } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { DEGREES_PER_FACE } from '../battlefield/battlefield';
import { allowanceFor, isMovement } from '../rules/actions';
import { commandDistance } from '../rules/chain-of-command';
import type { Event, EventOf } from '../schemas/events';
import { figureOf, forceOf, leaderOf, membersOf, nameOf, unitOf, type State } from '../state/state';

/** A unit's name if these are all of its figures, and otherwise theirs. */
function whoOf(state: State, unit: string, figures: string[]): string {
  const isEverybody = figures.length > 1 && figures.length === membersOf(state, unit).length;
  return isEverybody ? nameOf(state, unit) : listed(figures.map((id) => nameOf(state, id)));
}

function keepingTogether(state: State, id: string): string {
  const unit = unitOf(state, id);
  const leader = leaderOf(state, unit);
  if (!leader || membersOf(state, id).length < 2) return '';
  return ` Finish within ${formatInches(commandDistance(state, unit))} of ${leader.name}.`;
}

function moving(state: State, { unit, actions }: EventOf<'ActionDeclared'>): string | undefined {
  const moves = actions
    .filter(({ figure, kind }) => isMovement(kind) && !figureOf(state, figure).lockedWith)
    .map(({ figure, kind }) => ({
      figure,
      how: `up to ${formatInches(allowanceFor(state, kind))}${kind === 'melee' ? ', into base contact' : ''}`,
    }));
  const clauses = [...new Set(moves.map(({ how }) => how))].map((how) => {
    const figures = moves.filter((move) => move.how === how).map(({ figure }) => figure);
    return `${whoOf(state, unit, figures)} ${how}`;
  });
  return clauses.length > 0 ? `Move ${clauses.join('; ')}.${keepingTogether(state, unit)}` : undefined;
}

function marching(state: State, { unit, distance }: EventOf<'MarchBegan'>): string | undefined {
  const { name, side } = unitOf(state, unit);
  if (distance === null)
    return forceOf(state, side).hasFormingUpPoint ? `Move ${name} back to its Forming Up Point.` : undefined;
  const march = `March ${name} up to ${formatInches(distance)}, out of the sight or range of every known enemy.`;
  return march + keepingTogether(state, unit);
}

function landing({ tables }: State, { scatter, onCover }: EventOf<'WarheadLanded'>): string {
  if (!scatter)
    return `Mark where it lands: ${onCover ? 'on the cover in its way' : 'just where it was aimed'}.`;
  const degrees = (scatter.faces[0] ?? 0) * DEGREES_PER_FACE;
  const way = degrees === 0 ? 'due north' : `${degrees} degrees clockwise from north`;
  return `Mark where it lands: ${formatInches(tables.distances.scatter)} from where it was aimed, ${way}.`;
}

function afterInterrupt(state: State, { against, successful }: EventOf<'InterruptResolved'>): string {
  const { name, marched } = unitOf(state, against);
  if (successful) return `${name} goes no further.`;
  return marched ? `The march of ${name} ends there, if it was attacked.` : `${name} may finish any move.`;
}

/** What the players do to the figures and markers of a real table, because of an event. */
export function instruct(event: Event, state: State): string | undefined {
  const unit = 'unit' in event ? nameOf(state, event.unit) : '';
  switch (event.type) {
    case 'ActionDeclared':
      return moving(state, event);
    case 'MarchBegan':
      return marching(state, event);
    case 'FiguresMoved': {
      const lying = event.steps.filter(({ prone }) => prone).map(({ figure }) => figure);
      return lying.length > 0 ? `Lay ${whoOf(state, event.unit, lying)} prone.` : undefined;
    }
    case 'WarheadLanded':
      return landing(state, event);
    case 'SmokeLaid':
      return `Put smoke there, ${formatInches(2 * state.tables.distances.smokeRadius)} across.`;
    case 'SmokeCleared':
      return 'Take away the oldest cloud of smoke.';
    case 'UnitRevealed':
      return `Put ${unit} on the table.`;
    case 'FigureRemoved':
      return `Take ${nameOf(state, event.figure)} off the table.`;
    case 'MoraleChanged':
      return `Mark ${whoOf(state, event.unit, event.figures)} as ${capitalised(event.morale)}.`;
    case 'InterruptPrepared':
      return `Put an interrupt marker beside ${unit}.`;
    case 'ReserveLost':
      return `Take the interrupt marker from ${unit}.`;
    case 'InterruptBegan': {
      const marker = event.prepared ? ` Take the interrupt marker from ${unit}.` : '';
      return `Hold ${nameOf(state, event.against)} where it was seen.${marker}`;
    }
    case 'InterruptResolved':
      return afterInterrupt(state, event);
    default:
      return undefined;
  }
}
