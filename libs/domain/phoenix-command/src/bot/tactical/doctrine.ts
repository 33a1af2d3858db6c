import type { Random } from '@sandtable/battle';
import { distance, inches, pathUpTo, type Point } from '@sandtable/battlefield';
import type { Policy } from '@sandtable/engine';
import { pieceFor } from '../../battlefield/ground';
import { groundIn, whoWouldStraggle } from '../../previews';
import { sentriesOf } from '../../rules/interrupts/who-may-interrupt';
import { refusalOf } from '../../rules/legality';
import type { PhoenixCommand } from '../../ruleset';
import type { Order, Placement } from '../../schemas/orders';
import type { Prompt, PromptOf } from '../../schemas/prompts';
import type { Figure, Unit, View } from '../../schemas/view';
import { membersOf, pointsOf, unitOf } from '../../state/state';
import { candidates } from '../candidates';
import { stepsToward } from './manoeuvre';
import { placeOf } from './mission';
import type { FireKind, Volley } from './shooting';

/** The choices in which one bot differs from another. */
export interface Doctrine {
  /** Where the figures start, best first. With none, the scenario's places are kept. */
  placements(view: View, mayHide: string[], random: Random): Iterable<Placement[]>;
  /** The range at which a hidden unit springs, unless the scenario gives it an order. */
  ambushRange: number;
  /** Where a unit would march to, if anywhere. */
  marchesTo(view: View, unit: Unit): Point | undefined;
  /** What a unit that has CP would like to do, best first. */
  spend(view: View, unit: Unit, random: Random): Iterable<Order>;
  interruptWith(view: View, firers: Figure[], enemies: Figure[], kind: FireKind): Volley;
  /** A poorer volley is not worth the reserve CP. */
  worthTheReserve: number;
}

/** A march forfeits the unit's CP, so it must cover more ground than they would have bought. */
function* marches(doctrine: Doctrine, view: View, units: string[]): Generator<Order> {
  for (const unit of units.map((id) => unitOf(view, id))) {
    const goal = doctrine.marchesTo(view, unit);
    const banked = view.tables.distances.move * pointsOf(unit);
    if (!goal || banked >= view.strategicMove || distance(placeOf(view, unit), goal) <= banked + inches(2))
      continue;
    const moves = stepsToward(view, unit, goal, 'march', false);
    const halfway = moves.map(({ figure, path }) => ({
      figure,
      path: pathUpTo(pieceFor(groundIn(view), figure).pose, path, view.strategicMove / 2),
    }));
    if (moves.length === 0) continue;
    yield { type: 'MoveStrategically', unit: unit.id, moves };
    if (banked === 0 && whoWouldStraggle(view, unit.id, halfway).length === 0)
      yield { type: 'MoveStrategically', unit: unit.id, moves: halfway };
  }
  yield { type: 'EndStrategicMovement' };
}

export function* interrupts(
  doctrine: Doctrine,
  view: View,
  { unit, against, raggedOnly, nervous }: PromptOf<'InterruptPrompt'>,
): Generator<Order> {
  const firers = sentriesOf(view, unit).filter(({ id }) => !nervous.includes(id));
  const { actions, worth } = doctrine.interruptWith(
    view,
    firers,
    membersOf(view, against),
    raggedOnly ? 'raggedFire' : 'disciplinedFire',
  );
  const isFree = raggedOnly || nervous.length > 0;
  if (worth > (isFree ? 0 : doctrine.worthTheReserve)) yield { type: 'Interrupt', unit, actions };
  yield { type: 'HoldFire', unit, distance: inches(4) };
  yield { type: 'DeclineInterrupt', unit };
}

/** The man in the middle, so that nobody is left outside the new leader's distance. */
export function successor(view: View, { unit, figures }: PromptOf<'BrevetPrompt'>): Order[] {
  const ground = groundIn(view);
  const spread = (id: string): number =>
    Math.max(...figures.map((other) => distance(pieceFor(ground, id).pose, pieceFor(ground, other).pose)));
  return figures
    .toSorted((a, b) => spread(a) - spread(b))
    .map((figure) => ({ type: 'Brevet', unit, figure }));
}

function* deployments(doctrine: Doctrine, view: View, mayHide: string[], random: Random): Generator<Order> {
  for (const unit of mayHide.filter((id) => unitOf(view, id).standingOrder?.when === 'ask')) {
    yield { type: 'SetStandingOrder', unit, when: 'within', within: doctrine.ambushRange };
  }
  for (const placements of doctrine.placements(view, mayHide, random))
    yield { type: 'Deploy', ...(placements.length > 0 && { placements }) };
}

function* activation(doctrine: Doctrine, view: View, id: string, random: Random): Generator<Order> {
  const unit = unitOf(view, id);
  if (pointsOf(unit) > 0) yield* doctrine.spend(view, unit, random);
  for (const type of ['EndActivation', 'Accumulate', 'Pass'] as const) yield { type, unit: id };
}

function wishes(doctrine: Doctrine, view: View, prompt: Prompt, random: Random): Iterable<Order> {
  switch (prompt.type) {
    case 'DeployPrompt':
      return deployments(doctrine, view, prompt.mayHide, random);
    case 'StrategicMovementPrompt':
      return marches(doctrine, view, prompt.units);
    case 'ActivationPrompt':
      return prompt.choices[0] ? activation(doctrine, view, prompt.choices[0].unit, random) : [];
    case 'InterruptPrompt':
      return interrupts(doctrine, view, prompt);
    case 'BrevetPrompt':
      return successor(view, prompt);
    case 'TakeCoverPrompt':
      return [{ type: 'TakeCover', unit: prompt.unit }];
    case 'MeleePrompt':
      return [{ type: 'AnswerMelee' }];
    default:
      return [];
  }
}

/** Gives the first of a doctrine's wishes that is legal. */
export function following(doctrine: Doctrine): Policy<PhoenixCommand> {
  return (view, prompts, random) => {
    const prompt = random.pick(prompts.filter(({ required }) => required));
    for (const order of wishes(doctrine, view, prompt, random))
      if (!refusalOf(view, prompts, order)) return order;
    return random.pick(candidates(view, prompt));
  };
}
