import { unitOf, type View } from '@sandtable/armour-battles';
import { opponentOf, type Side } from '@sandtable/battle';

/** On a real table every model and die is in plain sight, but for hidden units. A map hides the set-up and kill zones too. */
export function keepsSecrets({ ground, turn, armies, units }: View, side: Side): boolean {
  if (ground) return true;
  return turn === 0 ? armies[side].mayHide : units.some((unit) => unit.side === side && unit.hidden);
}

export function interruption(view: View, holder: Side): string | undefined {
  const { exposure, attacks, armies, ground } = view;
  const isOpen = exposure && !ground && !attacks.at(-1)?.roll && unitOf(view, exposure.unit).side === holder;
  if (!isOpen) return undefined;
  const { name, mayHide } = armies[opponentOf(holder)];
  return `${name}: opportunity fire${mayHide ? ', or reveal a unit' : ''}`;
}
