import { distinct, groupBy, type Side } from '@sandtable/battle';
import type { Attack, Loss } from '../../analysis';
import { inTurn } from '../dossier';
import type { TurnContext } from './turn-context';

/** All that one side did to one unit or team in a turn. */
export interface Bout {
  side: Side;
  /** Null for fire at the ground that cost nobody. */
  target: string | null;
  attacks: Attack[];
  losses: Loss[];
  /** The attack that says most of it: the last that killed, or else the first that did anything, or the first. */
  telling: Attack;
}

export function firersOf(attacks: readonly Attack[]): string[] {
  return distinct(attacks.map(({ byUnit }) => byUnit));
}

/** In order of their telling attacks. */
export function boutsIn({ review, span, cast }: TurnContext): Bout[] {
  const all = inTurn(review.attacks, span);
  const losses = inTurn(review.losses, span).filter(({ by, side }) => by !== null && cast.side(by) !== side);
  const targetOf = (attack: Attack): string | null =>
    attack.targetUnit ?? losses.find(({ by, seq }) => by === attack.by && seq === attack.seq)?.unit ?? null;
  const bouts = Array.from(
    groupBy(all, (attack) => `${attack.side} ${targetOf(attack)}`).values(),
    (attacks) => {
      const telling =
        attacks.findLast(({ kills }) => kills > 0) ??
        attacks.find(({ effect }) => effect !== '') ??
        attacks[0];
      const target = targetOf(telling);
      return {
        side: telling.side,
        target,
        attacks,
        telling,
        losses: losses.filter(({ unit }) => unit === target),
      };
    },
  );
  return bouts.sort((a, b) => all.indexOf(a.telling) - all.indexOf(b.telling));
}
