import { firstRefusal, idsOf, type Side } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import type { Battlefield } from '../battlefield/battlefield';
import type { OrderOf } from '../schemas/orders';
import { figuresOf, unitsOf, type KnownState } from '../state/state';
import { objectionToRoute } from './actions';
import { commandDistance } from './chain-of-command';
import type { Play } from './play';
import { listedTwice, refuse, type Objection } from './refusals';
import { stragglersOf } from './stragglers';

/** Until a side has deployed, its hidden units are those that the scenario lets hide. */
export function mayHide(state: KnownState, side: Side): string[] {
  return idsOf(unitsOf(state, side).filter(({ hidden }) => hidden));
}

export function objectionToDeployment(
  state: KnownState,
  field: Battlefield,
  side: Side,
  order: OrderOf<'Deploy'>,
): Objection {
  const { placements = [], hidden = [] } = order;
  const own = new Set(idsOf(figuresOf(state, side)));
  const stranger = placements.find(({ figure }) => !own.has(figure));
  if (stranger) return refuse('no-such-figure', 'deployment', `You have no figure "${stranger.figure}".`);
  const exposed = hidden.find((id) => !mayHide(state, side).includes(id));
  if (exposed)
    return refuse('cannot-hide', 'hidden-units', `The scenario does not let you hide "${exposed}".`);
  const placed = placements.map(({ figure }) => figure);
  const objection =
    listedTwice(placed, 'deployment') ?? objectionToRoute(state, field.faultInDeployment(side, placements));
  if (objection) return objection;

  const deployed = field.placed(placements).field;
  return firstRefusal(unitsOf(state, side), (unit) => {
    const [straggler] = stragglersOf(state, deployed, unit);
    const distance = formatInches(commandDistance(state, unit));
    return (
      straggler &&
      refuse(
        'outside-command-distance',
        'deployment',
        `${straggler.name} must start within ${distance} of his leader.`,
      )
    );
  });
}

export function deploy(play: Play, side: Side, { placements = [], hidden }: OrderOf<'Deploy'>): void {
  const places = play.field.placed(placements).steps;
  play.emit({ type: 'Deployed', side, places, hidden: hidden ?? mayHide(play.state, side) });
}
