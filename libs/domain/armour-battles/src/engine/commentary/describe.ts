import { counted, listed, midSentence } from '@sandtable/battle';
import { directionInWords, distance, inches, terrainAt, type Point } from '@sandtable/battlefield';
import type { Plan } from '@sandtable/engine';
import { groundOf, OBJECTIVE_RANGE, pieceFor } from '../../battlefield/ground';
import { nameOf } from '../../narration/narrate';
import type { ArmourBattles } from '../../ruleset';
import type { OrderOf } from '../../schemas/orders';
import type { Objective, State } from '../../schemas/state';

const GROUND: Partial<Record<string, string>> = {
  woods: 'into the woods',
  hill: 'on to the hill',
  road: 'on to the road',
};
const MOVES = ['to fire without moving', 'for one move', 'for a double move', 'for a triple move'];

export function objectiveAt(view: State, point: Point): Objective | undefined {
  const marker = groundOf(view).objectiveMarkers.find(
    (each) => distance(each.point, point) <= OBJECTIVE_RANGE,
  );
  return view.objectives.find(({ id }) => id === marker?.id);
}

function move(view: State, { unit, path, reversing }: OrderOf<'Move'>): string {
  const [name, { pose }, end] = [nameOf(view, unit), pieceFor(view, { id: unit }), path.at(-1)];
  if (!end) return `turn ${name} on the spot`;
  const objective = objectiveAt(view, end);
  const ground = terrainAt(groundOf(view).table, end).flatMap(({ kind }) => GROUND[kind] ?? []);
  const place =
    objective && objective !== objectiveAt(view, pose) ? `to ${midSentence(objective.name)}` : ground[0];
  return [reversing ? 'reverse' : 'drive', name, directionInWords(pose, end), place]
    .filter(Boolean)
    .join(' ');
}

function adding({ wildDie, staffOrder }: { wildDie: boolean; staffOrder: boolean }): string {
  const extras = [wildDie && 'a wild die', staffOrder && 'a Staff Order'].filter((each) => each !== false);
  return extras.length > 0 ? ` with ${listed(extras)}` : '';
}

function shelled(view: State, at: Point | undefined): string {
  const near = view.units.find(
    ({ id, status }) =>
      at &&
      status === 'onTable' &&
      groundOf(view).table.pieces.some((piece) => piece.id === id && distance(piece.pose, at) <= inches(3)),
  );
  return near ? ` near ${near.name}` : '';
}

export function describe(view: State, { orders: [order], units, target }: Plan<ArmourBattles>): string {
  const who = listed([...new Set(units)].map((id) => nameOf(view, id)));
  const enemy = target ? nameOf(view, target) : 'the enemy';
  switch (order.type) {
    case 'Move':
      return move(view, order);
    case 'Fire':
      return `fire ${who} at ${nameOf(view, order.target)}${adding(order)}${order.scoot ? ' and scoot' : ''}`;
    case 'OpportunityFire':
      return `take opportunity fire with ${who} at ${enemy}${adding(order)}${order.scoot ? ' and scoot' : ''}`;
    case 'HoldFire':
      return `hold fire on ${enemy}`;
    case 'Defend':
      return order.breakOff
        ? `have ${who} break off${adding(order)}`
        : `defend ${who}${adding(order) || ' with no extra dice'}`;
    case 'Activate':
      return `activate ${who} ${MOVES[order.moves]}`;
    case 'CommitReserves':
      return `bring on ${who} from reserve`;
    case 'Disengage':
      return `disengage ${who}`;
    case 'Withdraw':
      return `pull ${who} back${order.distance === undefined ? '' : ` by ${Math.round(order.distance / inches(1))} inches`}`;
    case 'Rally':
      return `rally ${order.units?.length ? who : `the units around ${who}`}`;
    case 'RemoveSuppression':
    case 'Recover':
      return `free ${who} from suppression`;
    case 'PlayChain':
      return `play the chain of ${order.face}s${order.sixes > 0 ? ` with ${counted(order.sixes, 'wild die', 'wild dice')}` : ''}`;
    case 'Restock':
      return `restock ${counted(order.dice - 1, 'Staff Order')} for ${order.dice} dice`;
    case 'CallMission':
      return `call ${order.kind === 'smoke' ? 'smoke' : 'fire'} from ${who}${shelled(view, order.at)}`;
    case 'AdjustMission':
      return `re-aim ${who}${shelled(view, order.to)}`;
    case 'CancelMission':
      return `cease fire with ${who}`;
    case 'MaintainMissions':
      return order.batteries.length > 0
        ? `keep ${listed(order.batteries.map((id) => nameOf(view, id)))} firing`
        : 'let the fire missions lapse';
    case 'EndLogistics':
      return 'let the batteries fire where they are aimed';
    case 'EndActivation':
      return 'end the activation';
    case 'EndPulse':
      return 'end the pulse';
    case 'Deploy':
      return 'set up as shown';
    default:
      return 'carry on';
  }
}
