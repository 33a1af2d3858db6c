import { passes, rolled, type Circumstances, type Fact } from '@sandtable/battle';
import { armourOf } from '../rules/injuries';
import { woundFromBlow, woundFromShot } from '../rules/injury-tables';
import { netOf } from '../rules/modifiers';
import type { PhoenixCommand } from '../ruleset';
import type { Event, EventOf } from '../schemas/events';
import type { Injury } from '../schemas/terms';
import { byId, figureOf } from '../state/state';

export const SEVERITY: Record<Injury, number> = {
  none: 0,
  graze: 1 / 3,
  lightWound: 2 / 3,
  criticalWound: 1,
};

/** Each face is worth the wound that it would give this man. The log does not hold his cover, so none is assumed. */
function hitLocation(hit: EventOf<'HitResolved'>, { before, earlier }: Circumstances<PhoenixCommand>): Fact {
  const { tables } = before;
  const armour = armourOf(before, figureOf(before, hit.figure));
  const shot = hit.cause === 'melee' ? undefined : earlier.findLast((event) => event.type === 'ShotsFired');
  return rolled(hit.roll, 'attack', (face) => {
    const total = face + netOf(hit.roll.modifiers);
    const { injury } = shot
      ? woundFromShot(tables, total, { pen: byId(tables.weapons, shot.weapon).pen, cover: 0, armour })
      : woundFromBlow(tables, total, armour);
    return SEVERITY[injury];
  });
}

/** Scatter is left out, having no good direction, and so is the roll-off for the first initiative. */
export function luckFacts(event: Event, circumstances: Circumstances<PhoenixCommand>): Fact[] {
  switch (event.type) {
    case 'ShotsFired':
    case 'MeleeFought':
      return [rolled(event.roll, 'attack')];
    case 'HitResolved':
      return [hitLocation(event, circumstances)];
    case 'HitsCounted': {
      // Only the worst kind of wound is always counted.
      const worst = event.roll.counted?.counts[0]?.faces ?? [];
      return [rolled(event.roll, 'attack', (face) => Number(worst.includes(face)))];
    }
    case 'KnockoutRolled':
      return [
        rolled(event.roll, event.forPanic ? 'morale' : 'defence', (face) =>
          Number(!passes(face, event.roll)),
        ),
      ];
    case 'FireHeld':
    case 'ShakenAbandoned':
    case 'RallyForced':
      return event.rolls.map((roll) => rolled(roll, 'command'));
    default:
      return [];
  }
}
