import { SIDES } from '@sandtable/battle';
import { inTurn } from '../dossier';
import { placeName } from './landmarks';
import type { TurnContext } from './turn-context';

function ofLosses({ review, span, cast, variety }: TurnContext): string | undefined {
  const losses = inTurn(review.losses, span);
  const [first] = losses;
  if (!first) return undefined;
  if (SIDES.every((side) => losses.some((loss) => loss.side === side)))
    return variety.pick('both', ['Blow for blow', 'Losses on both sides']);
  if (losses.length === 1) return `${cast.name(first.piece)} is lost`;
  return `${variety.pick('costly', ['A costly turn', 'A bad turn'])} for ${cast.sides[first.side]}`;
}

function ofFire({ review, span, variety }: TurnContext): string {
  const [first] = inTurn(review.attacks, span);
  if (first)
    return first === review.attacks[0]
      ? 'First shots'
      : variety.pick('fire', ['Sparring', 'The firefight goes on', 'More shooting']);
  if (review.trails.every(({ legs }) => inTurn(legs, span).length === 0))
    return variety.pick('quiet', ['A lull', 'All quiet', 'Waiting']);
  return review.attacks.every(({ turn }) => turn > span.turn)
    ? variety.pick('approach', ['The approach', 'Closing in'])
    : 'Manoeuvres';
}

/** A few words on what mattered most in a turn. */
export function headlineOf(context: TurnContext): string {
  const { review, span, cast, variety } = context;
  const incidents = inTurn(review.incidents, span);
  const objective = incidents.find(({ kind }) => kind === 'objective');
  const leader = inTurn(review.turningPoints, span).findLast(({ tookTheLead }) => tookTheLead)?.side;
  const broken = cast.members.find(
    ({ id, condition }) =>
      condition === 'broken' &&
      cast.isTeam(id) &&
      incidents.some(({ piece, kind }) => piece === id && kind === 'shaken'),
  );

  if (span === review.turns.at(-1))
    return objective || inTurn(review.losses, span).length > 0 ? 'The decision' : 'The end';
  if (review.losses[0]?.turn === span.turn) return 'First blood';
  if (leader) return `${cast.sides[leader]} ${variety.pick('lead', ['gains the upper hand', 'goes ahead'])}`;
  if (objective) return `${cast.sides[objective.side]} takes ${placeName(objective.words)}`;
  return broken ? `${broken.name} breaks` : (ofLosses(context) ?? ofFire(context));
}
