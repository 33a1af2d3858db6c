import { rolled, type Fact } from '@sandtable/battle';
import { WILD } from '../rules/payment';
import type { Event } from '../schemas/events';

/** A Command Failure is more 1s than 6s, and the faces between count for neither. */
const commandWorth = (face: number): number => (face === WILD ? 1 : face === 1 ? 0 : 1 / 2);
/** The die is halved and rounded up: a loss of 1, 2 or 3. */
const moraleLossWorth = (face: number): number => (3 - Math.ceil(face / 2)) / 2;

/** Distances and directions are left out: whether a long move or a drift to the east is good depends on the plan. */
export function luckFacts(event: Event): Fact[] {
  switch (event.type) {
    case 'CommandRolled':
      return [rolled(event.roll, 'command', commandWorth)];
    case 'ResponseRolled':
      return [rolled(event.roll, 'command'), rolled(event.opposed, 'command')];
    case 'FireForEffectBegan':
      return event.rolls.slice(0, 1).map((accuracy) => rolled(accuracy, 'attack'));
    case 'AttackRolled':
      return [rolled(event.roll, 'attack')];
    case 'AttackResolved':
      return event.reaction ? [rolled(event.reaction, 'defence')] : [];
    case 'MoraleLost':
      return [rolled(event.roll, 'morale', moraleLossWorth)];
    case 'UnitRallied':
    case 'CommandTested':
      return [rolled(event.roll, 'morale'), rolled(event.opposed, 'morale')];
    default:
      return [];
  }
}
