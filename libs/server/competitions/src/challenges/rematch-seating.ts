import { isUnplayed, opponentOf, SIDES, type Side } from '@sandtable/battle';
import type { BattleRecord, SeatAssignment } from '@sandtable/server-battles';
import { forbidden, type Failure } from '@sandtable/server-platform';

export interface RematchSeating {
  /** The side that whoever asks is to play. */
  side: Side;
  /** Who gets the side that they had. */
  other: SeatAssignment;
  /** Null for a bot or a shared screen, where nobody has to agree. */
  opponentId: string | null;
}

const no = (message: string): Failure => forbidden('no-rematch', message);

/** Only those who played a battle to its end have seen all of its scenario, so only they may play it again. */
export function rematchSeating({ progress, seats }: BattleRecord, person: string): RematchSeating | Failure {
  const had = SIDES.find((side) => seats.some(({ seat, guestId }) => seat === side && guestId === person));
  if (seats.some(({ partnerId }) => partnerId)) return no('A doubles battle has no rematch.');
  if (!had) return no("Only a battle's two players can ask for a rematch.");
  if (progress.phase !== 'closed') return no('A rematch can follow once this battle is over.');
  const side = opponentOf(had);
  const opponent = seats.find(({ seat }) => seat === side);
  if (isUnplayed(progress.result) || !opponent?.claimed) return no('This battle was never played.');
  const { bot, guestId } = opponent;
  if (bot) return { side, other: { holder: 'bot', bot }, opponentId: null };
  if (guestId === person) return { side, other: { holder: 'guest', guestId }, opponentId: null };
  if (!guestId) return no('Your opponent is no longer on this server.');
  return { side, other: { holder: 'reserved', guestId }, opponentId: guestId };
}
