import type { EventKind, Topic } from '@sandtable/battle';
import type { Event } from '../schemas/events';

const KINDS: Record<Event['type'], EventKind> = {
  Deployed: 'sequence',
  TurnBegan: 'sequence',
  StrategicMovementOffered: 'sequence',
  StrategicMovementEnded: 'sequence',
  InitiativeDecided: 'sequence',
  BattleEnded: 'sequence',
  AgendaSaved: 'sequence',
  SecretConsulted: 'sequence',
  ActivationBegan: 'sequence',
  ActivationEnded: 'sequence',

  UnitWaited: 'command',
  CommandPointsChanged: 'command',
  LeaderLost: 'command',
  LeaderBrevetted: 'command',
  CommandTaken: 'command',
  UnitsConsolidated: 'command',
  UnitDetached: 'command',
  UnitsReorganised: 'command',
  StandingOrderSet: 'command',
  ActionDeclared: 'command',
  InterruptPrepared: 'command',
  ReserveLost: 'command',

  MarchBegan: 'movement',
  FiguresMoved: 'movement',
  StoodFast: 'movement',
  MeleeLeft: 'movement',

  ShotsFired: 'fire',
  ShotsLost: 'fire',
  HitResolved: 'fire',
  HitsCounted: 'fire',
  WarheadLanded: 'fire',
  BlastSuffered: 'fire',
  KnockoutRolled: 'fire',
  SmokeLaid: 'fire',
  SmokeCleared: 'fire',
  MeleeFought: 'fire',
  FireHeld: 'fire',
  InterruptDeclined: 'fire',
  InterruptBegan: 'fire',
  InterruptResolved: 'fire',

  MoraleChanged: 'morale',
  UnitMoraleChanged: 'morale',
  ShakenAbandoned: 'morale',
  RallyForced: 'morale',

  FigureRemoved: 'loss',
  RanksChecked: 'sequence',
  UnitEliminated: 'loss',
  UnitRevealed: 'sighting',
  ObjectiveTaken: 'objective',
};

function figuresIn(event: Event): string[] {
  if ('figure' in event) return [event.figure];
  if ('figures' in event) return event.figures;
  if ('steps' in event) return event.steps.map(({ figure }) => figure);
  return 'actions' in event ? event.actions.map(({ figure }) => figure) : [];
}

function about(event: Event): string[] {
  return [
    ...('unit' in event ? [event.unit] : []),
    ...('units' in event ? event.units : []),
    ...figuresIn(event),
    ...('target' in event && event.target ? [event.target] : []),
    ...('by' in event ? [event.by] : []),
    ...('against' in event ? [event.against] : []),
    ...('detached' in event ? [event.detached] : []),
  ];
}

function opens(event: Event): Topic['opens'] {
  switch (event.type) {
    case 'TurnBegan':
      return { turn: event.turn };
    case 'StrategicMovementOffered':
      return { part: 'Strategic movement', side: event.side };
    case 'ActivationBegan':
      return { part: 'Activation', unit: event.unit };
    case 'UnitWaited':
      return { part: 'Waiting' };
    case 'ObjectiveTaken':
      return { part: 'End of the turn' };
    default:
      return undefined;
  }
}

export function topic(event: Event): Topic {
  const side = 'side' in event ? event.side : undefined;
  const isCorrection = 'reason' in event && event.reason === 'corrected';
  return {
    kind: isCorrection ? 'referee' : KINDS[event.type],
    side,
    about: about(event),
    opens: opens(event),
  };
}
