import type { Event } from '@sandtable/armour-battles';
import { distinct, listed, SIDES } from '@sandtable/battle';
import type { Cast } from '@sandtable/review';
import type { NewsLine } from '../game-ui';

/** Why hits did no harm. */
export function moreNews(events: Event[], cast: Cast): NewsLine[] {
  const attacks = events.filter((event) => event.type === 'AttackResolved');
  const unharmed = distinct(attacks.flatMap(({ target, hits }) => (hits > 0 ? target : []))).filter((unit) =>
    attacks.every(({ target, disruption }) => target !== unit || disruption === 0),
  );
  return SIDES.flatMap((side) => {
    const names = unharmed.filter((unit) => cast.side(unit) === side).map((unit) => cast.name(unit));
    return names.length > 0 ? { side, text: `${listed(names)} cancelled every hit.` } : [];
  });
}
