import type { EventKind, Topic } from '@sandtable/battle';
import type { Event } from '../schemas/events';

const KINDS: Record<Event['type'], EventKind> = {
  ArmiesMustered: 'sequence',
  Deployed: 'sequence',
  BattleJoined: 'sequence',
  TurnBegan: 'sequence',
  InitiativeSettled: 'sequence',
  PulseBegan: 'sequence',
  LogisticsEnded: 'sequence',
  TurnEnded: 'sequence',
  GameEnded: 'sequence',

  CommandRolled: 'command',
  CommandTied: 'command',
  WildDiceGained: 'command',
  ChainPlayed: 'command',
  CommandSpent: 'command',
  StaffRestocked: 'command',
  StaffOrdersLapsed: 'command',
  PulseEnded: 'command',
  GroupActivated: 'command',
  ActivationEnded: 'command',
  StandingOrderSet: 'command',
  BonusPolicySet: 'command',

  ReservesEntered: 'movement',
  MoveDeclared: 'movement',
  UnitMoved: 'movement',
  RetreatRolled: 'movement',
  MoveHalted: 'movement',

  FireDrawn: 'fire',
  StandingOrdersConsulted: 'fire',
  OpportunityOffered: 'fire',
  FireHeld: 'fire',
  ExposureEnded: 'fire',
  AttackDeclared: 'fire',
  AttackRolled: 'fire',
  AttackResolved: 'fire',
  MissionCalled: 'fire',
  ResponseRolled: 'fire',
  FireForEffectBegan: 'fire',
  BarrageFell: 'fire',
  MissionAdjusted: 'fire',
  MissionLapsing: 'fire',
  MissionMaintained: 'fire',
  MissionEnded: 'fire',

  GroupRallied: 'morale',
  UnitRallied: 'morale',
  SuppressionRemoved: 'morale',
  MoraleLost: 'morale',
  CommandTested: 'morale',

  UnitDispersed: 'loss',
  UnitRevealed: 'sighting',
  ObjectiveTaken: 'objective',

  UnitPlaced: 'referee',
  MarkersSet: 'referee',
  HeadquartersSet: 'referee',
};

function about(event: Event): string[] {
  if ('attack' in event) return [event.attack.firer, event.attack.target];
  if ('firer' in event) return [event.firer, event.target];
  if ('unit' in event) return [event.unit];
  if ('battery' in event) return [event.battery];
  if ('unfired' in event) return event.unfired;
  return 'units' in event ? event.units : [];
}

function opens(event: Event): Topic['opens'] {
  if (event.type === 'TurnBegan') return { turn: event.turn };
  if (event.type === 'PulseBegan') return { part: `Pulse ${event.number}`, side: event.side };
  return event.type === 'ObjectiveTaken' || event.type === 'TurnEnded'
    ? { part: 'End of the turn' }
    : undefined;
}

export function topic(event: Event): Topic {
  const side = 'side' in event ? event.side : undefined;
  return { kind: KINDS[event.type], side, about: about(event), opens: opens(event) };
}
