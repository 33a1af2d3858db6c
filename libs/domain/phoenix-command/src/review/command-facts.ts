import type { Circumstances, Fact } from '@sandtable/battle';
import type { PhoenixCommand } from '../ruleset';
import type { Event, EventOf } from '../schemas/events';
import { leaderOf, unitOf } from '../state/state';
import { COMMAND_POINTS as name, pointsInHand } from './measures';

/** False for points that an interrupt, a rout or a leader's fall took away. */
function wasLeftUnspent(
  { unit: id }: EventOf<'CommandPointsChanged'>,
  { before, earlier }: Circumstances<PhoenixCommand>,
): boolean {
  const unit = unitOf(before, id);
  const wasStopped = earlier.some(
    (event) => event.type === 'InterruptResolved' && event.against === id && event.successful,
  );
  return (
    before.activation?.unit === id &&
    !wasStopped &&
    unit.morale !== 'broken' &&
    leaderOf(before, unit) !== undefined
  );
}

export function commandFacts(event: Event, circumstances: Circumstances<PhoenixCommand>): Fact[] {
  if (!('unit' in event)) return [];
  const { before, after } = circumstances;
  const { side } = unitOf(after, event.unit);
  const resource = { type: 'Resource', side, name } as const;
  const missed = { type: 'Missed', side, piece: event.unit } as const;
  switch (event.type) {
    case 'CommandPointsChanged': {
      const { reason, change } = event;
      if (reason === 'banked' || reason === 'corrected') return [{ ...resource, gained: change }];
      if (reason !== 'lost') return [{ ...resource, spent: -change }];
      const oversight: Fact = {
        ...missed,
        kind: 'command',
        amount: -change,
        what: `ended its activation with ${-change} CP unspent`,
      };
      return [{ ...resource, wasted: -change }, ...(wasLeftUnspent(event, circumstances) ? [oversight] : [])];
    }
    // The point that was just paid is only set aside, until the interrupt is made or given up.
    case 'InterruptPrepared':
      return [{ ...resource, spent: -1 }];
    case 'InterruptBegan':
      return [{ ...resource, spent: Number(event.prepared) }];
    case 'ReserveLost':
    case 'UnitEliminated':
    case 'UnitsConsolidated':
    case 'UnitsReorganised':
    case 'UnitDetached':
    case 'LeaderLost':
      return [{ ...resource, wasted: pointsInHand(before, side) - pointsInHand(after, side) }];
    case 'InterruptDeclined':
      return [
        {
          ...missed,
          kind: 'shot',
          amount: 1,
          what: `could have interrupted ${unitOf(after, event.against).name} and never fired`,
        },
      ];
    default:
      return [];
  }
}
