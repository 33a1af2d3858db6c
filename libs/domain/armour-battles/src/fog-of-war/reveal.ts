import { knowsSecretsOf, type Viewer } from '@sandtable/battle';
import type { Event } from '../schemas/events';
import type { State } from '../schemas/state';
import { knownAmong, knowsSpeedsOf } from './knowledge';

/** Every type is listed, so that a new event does not compile until somebody decides who may know of it. */
export function reveal(event: Event, viewer: Viewer, state: State): Event | undefined {
  const isKnown = knownAmong(state, viewer);
  switch (event.type) {
    case 'Deployed':
      return knowsSecretsOf(viewer, event.side) ? event : { ...event, placements: [], hidden: [] };
    case 'GroupActivated':
      return {
        ...event,
        units: event.units.filter(isKnown),
        allowance: knowsSpeedsOf(state, viewer, event.side) ? event.allowance : null,
      };
    case 'GroupRallied':
      return { ...event, units: event.units.filter(isKnown) };
    case 'ActivationEnded':
      return { ...event, unfired: event.unfired.filter(isKnown) };

    case 'OpportunityOffered':
    case 'StandingOrdersConsulted':
    case 'StandingOrderSet':
    case 'BonusPolicySet':
      return knowsSecretsOf(viewer, event.side) ? event : undefined;
    // Which units had a shot on offer depends on their standing orders.
    case 'FireHeld':
      return knowsSecretsOf(viewer, event.side) ? event : undefined;

    case 'AttackDeclared':
      return isKnown(event.attack.target) ? event : undefined;
    case 'AttackRolled':
    case 'AttackResolved':
      return isKnown(event.target) ? event : undefined;
    case 'UnitRallied':
    case 'SuppressionRemoved':
    case 'UnitPlaced':
    case 'MarkersSet':
      return isKnown(event.unit) ? event : undefined;

    // A hidden unit is revealed before it moves, fires or is dispersed.
    case 'UnitRevealed':
    case 'MoveDeclared':
    case 'UnitMoved':
    case 'RetreatRolled':
    case 'MoveHalted':
    case 'FireDrawn':
    case 'ExposureEnded':
    case 'UnitDispersed':
    case 'ArmiesMustered':
    case 'BattleJoined':
    case 'TurnBegan':
    case 'CommandRolled':
    case 'CommandTied':
    case 'WildDiceGained':
    case 'InitiativeSettled':
    case 'PulseBegan':
    case 'LogisticsEnded':
    case 'ChainPlayed':
    case 'CommandSpent':
    case 'StaffRestocked':
    case 'StaffOrdersLapsed':
    case 'PulseEnded':
    case 'ObjectiveTaken':
    case 'TurnEnded':
    case 'GameEnded':
    case 'ReservesEntered':
    case 'MoraleLost':
    case 'CommandTested':
    case 'MissionCalled':
    case 'ResponseRolled':
    case 'FireForEffectBegan':
    case 'BarrageFell':
    case 'MissionAdjusted':
    case 'MissionLapsing':
    case 'MissionMaintained':
    case 'MissionEnded':
    case 'HeadquartersSet':
      return event;
  }
}

/** Whether an order with this event showed its player a secret, or would have if there had been one. */
export function needsConsent({ type }: Event, { armies }: State): boolean {
  switch (type) {
    case 'BattleJoined':
    case 'UnitRevealed':
      return true;
    // A hidden unit rallies with secret dice, which its owner has seen.
    case 'UnitRallied':
      return true;
    // Whether a gun that has a shot asks, fires or holds tells of its standing order.
    case 'StandingOrdersConsulted':
      return true;
    // Where units may be hidden, even finding nothing teaches something. Smoke that lifts or shifts can show one.
    case 'MoveDeclared':
    case 'UnitMoved':
    case 'FireDrawn':
    case 'BarrageFell':
    case 'MissionAdjusted':
    case 'MissionEnded':
      return armies.blue.mayHide || armies.red.mayHide;
    default:
      return false;
  }
}
