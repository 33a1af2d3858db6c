import { pieceFor, SIGHT, type Unit, type View } from '@sandtable/armour-battles';
import type { Refusal } from '@sandtable/battle';
import { gap } from '@sandtable/battlefield';
import { outOfRange, outOfSight, type NoShot } from '../../shared/no-shot';

const ADVICE: Record<string, Omit<NoShot, 'reason'>> = {
  'outside-arc': { brief: 'Outside its arc', remedy: 'Turn it by its knob first.' },
  'friend-in-the-way': { brief: 'Friend in the way', remedy: 'Move one of them aside first.' },
  'nearer-target': {
    brief: 'Nearer enemy first',
    remedy: 'Fire at that one, with this unit or another of the group.',
  },
};

/** Why a shot would be refused, or is certain to miss. */
export function noShotAt(
  view: View,
  firer: Unit,
  target: Unit,
  refusal: Refusal | undefined,
): NoShot | undefined {
  const [from, to] = [pieceFor(view, firer), pieceFor(view, target)];
  if (!refusal) return outOfRange(gap(from, to), firer.profile.longRange);
  const unseen =
    refusal.code === 'no-line-of-sight' && view.ground && outOfSight(view.ground.table, from, to, SIGHT);
  if (unseen) return { ...unseen, reason: `${refusal.message} ${unseen.reason}` };
  return { brief: 'No shot', remedy: '', reason: refusal.message, ...ADVICE[refusal.code] };
}
