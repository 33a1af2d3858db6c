import { distance } from '@sandtable/battlefield';
import type { Attack, Loss } from '../../analysis';
import { firersOf, type Bout } from './bouts';
import { whereInWords } from './landmarks';
import { named, type TurnContext } from './turn-context';

export function rangeInWords({ from, to, manner }: Attack): string {
  if (manner === 'melee') return ' hand to hand';
  return from && to ? ` at ${Math.max(2, Math.round(distance(from, to) / 100))} inches` : '';
}

/** The attack's first advantage, or else its range. */
function howInWords(attack: Attack): string {
  const [edge] = attack.edges;
  return edge && attack.manner !== 'melee' ? ` ${edge}` : rangeInWords(attack);
}

/** For a model that stands alone. `earlier` is the bout that was told just before. */
function modelLost(
  context: TurnContext,
  { attacks, telling }: Bout,
  loss: Loss,
  earlier: Bout | undefined,
): string {
  const { cast, variety } = context;
  const [killerId, victimId, { cause }] = [loss.byUnit ?? telling.byUnit, loss.unit, loss];
  const [killer, victim] = [cast.name(killerId), cast.name(victimId)];
  const [how, where] = [howInWords(telling), whereInWords(loss.at, context.after)];
  const helpers = firersOf(attacks.filter(({ harm }) => harm > 0)).filter((id) => id !== killerId);
  const last = earlier?.losses.at(-1);

  if (last?.unit === killerId) return `but the last shot of ${killer} ${cause} ${victim}${how}`;
  if (last?.byUnit === victimId) {
    return variety.pick('revenge', [
      `${killer} hit back and ${cause} ${victim}${how}`,
      `${victim} did not last: ${killer} ${cause} it${how}`,
    ]);
  }
  if (loss.manner === 'artillery') return `shells from ${killer} ${cause} ${victim}${where}`;
  if (loss.manner === 'reaction') {
    return variety.pick('caught', [
      `${killer} was waiting for ${victim}${where}, and ${cause} it`,
      `${victim} drew the fire of ${killer}${where} and was ${cause}${how}`,
    ]);
  }
  if (helpers.length > 0) {
    const others = named(context, helpers);
    return variety.pick('finish', [
      `${victim}, already hit by ${others}, was ${cause}${where} by ${killer}`,
      `${others} had hit ${victim}${where}, and ${killer} finished the job${how}`,
    ]);
  }
  return variety.pick('kill', [
    `${killer} ${cause} ${victim}${how}`,
    `${victim} was ${cause}${where} by ${killer}${how && `, firing${how}`}`,
    `${killer} found ${victim}${where || ' in its sights'} and ${cause} it${how}`,
  ]);
}

function teamHit(context: TurnContext, { losses, telling }: Bout, { unit, cause, at }: Loss): string {
  const { cast, variety, review } = context;
  const victims = named(
    context,
    losses.map((loss) => loss.piece),
  );
  const killers = named(
    context,
    losses.map(({ byUnit }) => byUnit ?? telling.byUnit),
  );
  const [team, where] = [cast.name(unit), whereInWords(at, context.after)];
  const fallen = `${victims} ${losses.length === 1 ? 'was' : 'were'} ${cause}`;
  const comrades = cast.members.filter((model) => model.team === unit);
  const lastLoss = review.losses.findLast((loss) => loss.unit === unit);
  const isWipedOut = comrades.every(({ condition }) => condition === 'lost') && losses.at(-1) === lastLoss;
  const end = isWipedOut ? `, which was the end of ${team}` : '';

  if (telling.manner === 'melee')
    return `${killers} closed with ${team}${where}, and ${fallen} hand to hand${end}`;
  if (telling.manner === 'reaction') return `${killers} interrupted ${team}${where}, and ${fallen}${end}`;
  return (
    variety.pick('team hit', [
      `${killers} opened up on ${team}${howInWords(telling)}, and ${fallen}`,
      `${team} lost ${victims}${where} to fire from ${killers}`,
      `${team} came under fire from ${killers}${rangeInWords(telling)}, and ${fallen}`,
    ]) + end
  );
}

/** A bout that cost the enemy something. */
export function casualtiesInWords(
  context: TurnContext,
  bout: Bout,
  first: Loss,
  earlier: Bout | undefined,
): string {
  const { cast } = context;
  const hasComrades = cast.members.some(({ id, team }) => team === first.unit && id !== first.piece);
  return hasComrades ? teamHit(context, bout, first) : modelLost(context, bout, first, earlier);
}
