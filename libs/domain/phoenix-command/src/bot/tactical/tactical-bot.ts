import type { Bot, Random } from '@sandtable/battle';
import { distance, inches, pathUpTo } from '@sandtable/battlefield';
import { pieceFor } from '../../battlefield/ground';
import { groundIn, whoWouldStraggle } from '../../previews';
import { sentriesOf } from '../../rules/interrupts/who-may-interrupt';
import { refusalOf } from '../../rules/legality';
import type { PhoenixCommand } from '../../ruleset';
import type { Order } from '../../schemas/orders';
import type { Prompt, PromptOf } from '../../schemas/prompts';
import type { View } from '../../schemas/view';
import { membersOf, pointsOf, unitOf } from '../../state/state';
import { candidates } from '../candidates';
import { hideAtRandom, hidingPlaces } from '../hiding-places';
import { activationWishes } from './activation';
import { stepsToward } from './manoeuvre';
import { destinationOf, placeOf } from './mission';
import { bestVolley } from './shooting';

const AMBUSH_RANGE = inches(12);
/** In expected hits: less is not worth the reserve CP. */
const WORTH_THE_RESERVE = 0.6;

/** A march forfeits the unit's CP, so it must cover more ground than they would have bought. */
function* marches(view: View, units: string[]): Generator<Order> {
  for (const unit of units.map((id) => unitOf(view, id))) {
    const goal = destinationOf(view, unit);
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

function* interrupts(
  view: View,
  { unit, against, raggedOnly, nervous }: PromptOf<'InterruptPrompt'>,
): Generator<Order> {
  const firers = sentriesOf(view, unit).filter(({ id }) => !nervous.includes(id));
  const { actions, worth } = bestVolley(
    view,
    firers,
    membersOf(view, against),
    raggedOnly ? 'raggedFire' : 'disciplinedFire',
  );
  const isFree = raggedOnly || nervous.length > 0;
  if (worth > (isFree ? 0 : WORTH_THE_RESERVE)) yield { type: 'Interrupt', unit, actions };
  yield { type: 'HoldFire', unit, distance: inches(4) };
  yield { type: 'DeclineInterrupt', unit };
}

/** The man in the middle, so that nobody is left outside the new leader's distance. */
function successor(view: View, { unit, figures }: PromptOf<'BrevetPrompt'>): Order[] {
  const ground = groundIn(view);
  const spread = (id: string): number =>
    Math.max(...figures.map((other) => distance(pieceFor(ground, id).pose, pieceFor(ground, other).pose)));
  return figures
    .toSorted((a, b) => spread(a) - spread(b))
    .map((figure) => ({ type: 'Brevet', unit, figure }));
}

function* deployments(view: View, mayHide: string[], random: Random): Generator<Order> {
  for (const unit of mayHide.filter((id) => unitOf(view, id).standingOrder?.when === 'ask')) {
    yield { type: 'SetStandingOrder', unit, when: 'within', within: AMBUSH_RANGE };
  }
  const placements = hideAtRandom(view, hidingPlaces(view, mayHide), random);
  yield { type: 'Deploy', ...(placements.length > 0 && { placements }) };
}

function wishes(view: View, prompt: Prompt, random: Random): Iterable<Order> {
  switch (prompt.type) {
    case 'DeployPrompt':
      return deployments(view, prompt.mayHide, random);
    case 'StrategicMovementPrompt':
      return marches(view, prompt.units);
    case 'ActivationPrompt':
      return prompt.choices[0] ? activationWishes(view, prompt.choices[0].unit) : [];
    case 'InterruptPrompt':
      return interrupts(view, prompt);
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

export const tacticalBot: Bot<PhoenixCommand> = {
  name: 'tactical',
  choose(view, prompts, random) {
    const prompt = random.pick(prompts.filter(({ required }) => required));
    for (const order of wishes(view, prompt, random)) if (!refusalOf(view, prompts, order)) return order;
    return random.pick(candidates(view, prompt));
  },
};
