import { isCommonEvent, opponentOf, type Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { ActionButton, ConfirmButton } from '../../ui';
import { isTabletop, seatName, type Details } from '../details';
import type { Entry } from '../feed/feed';
import { keepSeat } from './seat-offers';

const ShareSeat = mutation('shareSeat', '$battle: ID!, $seat: Seat!');

interface OnePhoneProps {
  details: Details;
  entries: readonly Entry[];
  side: Side;
}

/** Sharing ends when either side's seat changes hands, so only the latest change tells. */
function isShared(entries: readonly Entry[]): boolean {
  const changes = entries.flatMap(({ events: [first] }) =>
    first && isCommonEvent(first.event) && first.event.type === 'SeatPassed' ? [first.event] : [],
  );
  const lasting = changes.filter(
    ({ seat, how }) => seat !== 'umpire' && how !== 'signedIn' && how !== 'recovered',
  );
  return lasting.at(-1)?.how === 'shared';
}

/** For two players with a seat each, as in a competition, who would sooner have one phone on the table. */
export function OnePhone({ details, entries, side }: OnePhoneProps): ReactNode {
  const { id: battle, mySeats, seats } = details;
  const opponent = seats.find(({ seat }) => seat === opponentOf(side));
  if (!isTabletop(details) || mySeats.length > 1 || opponent?.holder !== 'person') return null;
  const look = { tone: 'quiet', size: 'small', icon: 'screen' } as const;
  if (isShared(entries)) {
    return (
      <ActionButton {...look} action={() => keepSeat(battle, side)}>
        Use a phone each
      </ActionButton>
    );
  }
  return (
    <ConfirmButton
      button={{ ...look, children: 'Use one phone' }}
      title="Play on your opponent’s phone?"
      confirm="Share my seat"
      onConfirm={() => succeed(ShareSeat, { battle, seat: side })}
    >
      <p>
        The phone of {opponent.name ?? seatName(details, opponent.seat)} will serve you both. Whoever holds it
        can see your secrets and give your orders, so keep it on the table. The result is still yours, and you
        can end this at any time.
      </p>
    </ConfirmButton>
  );
}
