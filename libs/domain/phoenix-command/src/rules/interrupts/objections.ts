import type { Battlefield } from '../../battlefield/battlefield';
import type { Action } from '../../schemas/orders';
import type { PromptOf } from '../../schemas/prompts';
import { figureOf, nameOf, unitOf, type KnownState } from '../../state/state';
import { objectionToActions } from '../actions';
import { refuse, type Objection } from '../refusals';
import { isFireAtPlace } from '../weapons';

type Offer = PromptOf<'InterruptPrompt'>;

function objectionToFigures(state: KnownState, { nervous }: Offer, actions: Action[]): Objection {
  const firing = actions.find(({ figure }) => nervous.includes(figure));
  return (
    firing && refuse('already-firing', 'holding-fire', `${nameOf(state, firing.figure)} is already firing.`)
  );
}

/** Shots must be at the unit that is interrupted. */
function objectionToTargets(state: KnownState, { against }: Offer, actions: Action[]): Objection {
  const enemy = nameOf(state, against);
  const wrong = (message: string): Objection => refuse('wrong-target', 'interrupts', message);
  const other = actions
    .flatMap(({ targets = [] }) => targets)
    .find((id) => figureOf(state, id).unit !== against);
  if (other) return wrong(`${nameOf(state, other)} is not in ${enemy}, the unit being interrupted.`);
  return actions.some(isFireAtPlace)
    ? wrong(`An interrupt fires at ${enemy}, and not at a place.`)
    : undefined;
}

/** All take the same kind of action, but figures who can only fire raggedly may do so whatever the others do. */
function objectionToKinds(state: KnownState, { unit, raggedOnly }: Offer, actions: Action[]): Objection {
  if (raggedOnly && actions.some(({ kind }) => kind !== 'raggedFire')) {
    const message = `${unitOf(state, unit).name} can only fire raggedly in this interrupt.`;
    return refuse('ragged-fire-only', 'interrupts', message);
  }
  const choosing = actions.filter(
    ({ figure, kind }) => kind !== 'raggedFire' || figureOf(state, figure).morale === 'bold',
  );
  if (new Set(choosing.map(({ kind }) => kind)).size <= 1) return undefined;
  const message = 'In an interrupt, the whole unit takes the same kind of action.';
  return refuse('one-kind-of-action', 'interrupts', message);
}

export function objectionToInterrupt(
  state: KnownState,
  field: Battlefield,
  offer: Offer,
  actions: Action[],
): Objection {
  return (
    objectionToActions(state, field, unitOf(state, offer.unit), actions) ??
    objectionToFigures(state, offer, actions) ??
    objectionToTargets(state, offer, actions) ??
    objectionToKinds(state, offer, actions)
  );
}
