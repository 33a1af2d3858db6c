import { idsOf } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Battlefield } from '../battlefield/battlefield';
import type { OrderOf } from '../schemas/orders';
import type { Figure, Formation, Unit } from '../schemas/view';
import { leaderOf, membersOf, pointsOf, unitOf, unitsOf, type KnownState } from '../state/state';
import { endActivation } from './activation';
import {
  branchOf,
  commandDistance,
  commandsOf,
  formationHolding,
  isSubUnitOf,
  seniorTeam,
} from './chain-of-command';
import { loseEverything, spendOnOrganisation } from './command-points';
import type { Play } from './play';
import { listedTwice, refuse, type Objection, type Section } from './refusals';
import { removeStragglers } from './stragglers';
import { settle } from './unit-morale';

export function objectionToCost(unit: Unit, cost: number, section: Section): Objection {
  if (pointsOf(unit) >= cost) return undefined;
  return refuse(
    'too-few-command-points',
    section,
    `That costs ${cost} CP, and ${unit.name} has ${pointsOf(unit)}.`,
  );
}

export function objectionToSpread(
  state: KnownState,
  field: Battlefield,
  { unit, as, figures }: { unit: Unit; as: Formation; figures: Figure[] },
  section: Section,
): Objection {
  const leader = leaderOf(state, unit);
  const distance = commandDistance(state, as);
  const [outside] = leader ? field.outsideCommand(leader, figures, distance) : [];
  if (!leader || !outside) return undefined;
  const message = `${outside.name} is more than ${formatInches(distance)} from ${leader.name}.`;
  return refuse('outside-command-distance', section, message);
}

/** Only a Bold unit that is not hidden, under a leader who has taken command, can change its organisation. */
export function isInHand({ status, morale, inCommand, hidden }: Unit): boolean {
  return status === 'inPlay' && morale === 'bold' && inCommand && !hidden;
}

/** Each formation that a unit could consolidate, with the units that could join it. */
export function consolidationsFor(state: KnownState, unit: Unit): { formation: Formation; units: Unit[] }[] {
  return commandsOf(state, unit)
    .filter(({ id }) => unit.formation === id || isSubUnitOf(state, unit, id))
    .map((formation) => ({
      formation,
      units: unitsOf(state, unit.side).filter(
        (other) => other.id !== unit.id && isInHand(other) && isSubUnitOf(state, other, formation.id),
      ),
    }))
    .filter(({ units }) => units.length > 0);
}

/** The leader's own sub-unit is paid for too, unless it is consolidated already. */
export function consolidationCost(unit: Unit, formation: Formation, joining: number): number {
  return joining + (unit.formation === formation.id ? 0 : 1);
}

function formationFor(state: KnownState, order: OrderOf<'Consolidate'>): Formation | undefined {
  return consolidationsFor(state, unitOf(state, order.unit)).find(({ units }) =>
    order.units.every((id) => idsOf(units).includes(id)),
  )?.formation;
}

export function objectionToConsolidation(
  state: KnownState,
  field: Battlefield,
  order: OrderOf<'Consolidate'>,
): Objection {
  const unit = unitOf(state, order.unit);
  const formation = formationFor(state, order);
  if (!formation) {
    const message = `Only Bold, unhidden sub-units of one formation that ${unit.name} heads can join it.`;
    return refuse('not-one-formation', 'consolidation', message);
  }
  const figures = [unit.id, ...order.units].flatMap((id) => membersOf(state, id));
  return (
    listedTwice(order.units, 'consolidation') ??
    objectionToCost(unit, consolidationCost(unit, formation, order.units.length), 'consolidation') ??
    objectionToSpread(state, field, { unit, as: formation, figures }, 'consolidation')
  );
}

/** An enemy who holds his fire on a unit goes on holding it when its figures pass to another. */
export function passOnWatchers(play: Play, from: string[], against: string): void {
  for (const { id, hidden, holdingFireOn } of unitsOf(play.state)) {
    if (holdingFireOn.includes(against) || !from.some((unit) => holdingFireOn.includes(unit))) continue;
    const secret = hidden || play.field.procedures.secretStandingOrders;
    play.emit({ type: 'FireHeld', unit: id, against, rolls: [], nervous: [], secret });
  }
}

/** Nobody acts twice in a turn, so a part that has been activated ends the activation of the whole. */
export function consolidate(play: Play, order: OrderOf<'Consolidate'>): void {
  const { unit, units } = order;
  const formation = formationFor(play.state, order) as Formation;
  const isSpent = units.some((id) => play.unit(id).activated);
  spendOnOrganisation(play, unit, consolidationCost(play.unit(unit), formation, units.length));
  for (const id of units) loseEverything(play, id);
  play.emit({ type: 'UnitsConsolidated', unit, formation: formation.id, units });
  passOnWatchers(play, units, unit);
  if (isSpent) endActivation(play);
}

function figuresInPart(state: KnownState, { id, formation }: Unit, part: string): Figure[] {
  return membersOf(state, id).filter(({ team }) => formation && branchOf(state, team, formation) === part);
}

/** The sub-units that could leave a consolidated unit: all but the leader's own. */
export function detachablesOf(state: KnownState, unit: Unit): string[] {
  const { formation } = unit;
  if (!formation) return [];
  const parts = new Set(
    membersOf(state, unit.id).flatMap(({ team }) => branchOf(state, team, formation) ?? []),
  );
  return [...parts].filter((part) => part !== branchOf(state, unit.id, formation));
}

export function objectionToDetachment(state: KnownState, { unit: id, parts }: OrderOf<'Detach'>): Objection {
  const unit = unitOf(state, id);
  const stranger = parts.find((part) => !detachablesOf(state, unit).includes(part));
  if (stranger)
    return refuse('not-a-sub-unit', 'detachment', `${unit.name} has no sub-unit "${stranger}" to detach.`);
  return listedTwice(parts, 'detachment') ?? objectionToCost(unit, parts.length, 'detachment');
}

export function detach(play: Play, { unit, parts }: OrderOf<'Detach'>): void {
  const leaving = parts.map((part) => figuresInPart(play.state, play.unit(unit), part));
  spendOnOrganisation(play, unit, parts.length);
  for (const figures of leaving) {
    const detached = seniorTeam(play.state, figures) ?? '';
    const rest = play.members(unit).filter(({ id }) => !idsOf(figures).includes(id));
    play.emit({
      type: 'UnitDetached',
      unit,
      remainsAs: formationHolding(play.state, rest),
      detached,
      detachedAs: formationHolding(play.state, figures),
      figures: idsOf(figures),
    });
    passOnWatchers(play, [unit], detached);
    settle(play, detached);
    // Its figures' activation ends here.
    if (play.state.activation?.acted) removeStragglers(play, detached);
  }
  settle(play, unit);
}
