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

/** Where units may be hidden, even a move that finds nothing has taught the mover something. */
export function needsConsent({ type }: Event, { armies }: State): boolean {
  if (type === 'UnitRevealed' || type === 'BattleJoined') return true;
  const isProbe =
    type === 'MoveDeclared' || type === 'UnitMoved' || type === 'FireDrawn' || type === 'BarrageFell';
  return isProbe && (armies.blue.mayHide || armies.red.mayHide);
}
