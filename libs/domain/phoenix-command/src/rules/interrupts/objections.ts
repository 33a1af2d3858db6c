import type { Battlefield } from '../../battlefield/battlefield';
import type { Action } from '../../schemas/orders';
import type { PromptOf } from '../../schemas/prompts';
import { figureOf, nameOf, unitOf, type Scene } from '../../state/state';
import { objectionToActions } from '../actions';
import { refuse, type Objection } from '../refusals';
import { isFireAtPlace } from '../weapons';

type Offer = PromptOf<'InterruptPrompt'>;

function objectionToFigures(scene: Scene, { nervous }: Offer, actions: Action[]): Objection {
  const firing = actions.find(({ figure }) => nervous.includes(figure));
  return (
    firing && refuse('already-firing', 'holding-fire', `${nameOf(scene, firing.figure)} is already firing.`)
  );
}

/** Shots must be at the unit that is interrupted. */
function objectionToTargets(scene: Scene, { against }: Offer, actions: Action[]): Objection {
  const enemy = nameOf(scene, against);
  const wrong = (message: string): Objection => refuse('wrong-target', 'interrupts', message);
  const other = actions
    .flatMap(({ targets = [] }) => targets)
    .find((id) => figureOf(scene, id).unit !== against);
  if (other) return wrong(`${nameOf(scene, other)} is not in ${enemy}, the unit being interrupted.`);
  return actions.some(isFireAtPlace)
    ? wrong(`An interrupt fires at ${enemy}, and not at a place.`)
    : undefined;
}

/** All take the same kind of action, but figures who can only fire raggedly may do so whatever the others do. */
function objectionToKinds(scene: Scene, { unit, raggedOnly }: Offer, actions: Action[]): Objection {
  if (raggedOnly && actions.some(({ kind }) => kind !== 'raggedFire')) {
    const message = `${unitOf(scene, unit).name} can only fire raggedly in this interrupt.`;
    return refuse('ragged-fire-only', 'interrupts', message);
  }
  const choosing = actions.filter(
    ({ figure, kind }) => kind !== 'raggedFire' || figureOf(scene, figure).morale === 'bold',
  );
  if (new Set(choosing.map(({ kind }) => kind)).size <= 1) return undefined;
  const message = 'In an interrupt, the whole unit takes the same kind of action.';
  return refuse('one-kind-of-action', 'interrupts', message);
}

export function objectionToInterrupt(
  scene: Scene,
  field: Battlefield,
  offer: Offer,
  actions: Action[],
): Objection {
  return (
    objectionToActions(scene, field, unitOf(scene, offer.unit), actions) ??
    objectionToFigures(scene, offer, actions) ??
    objectionToTargets(scene, offer, actions) ??
    objectionToKinds(scene, offer, actions)
  );
}
