import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, Hint, Stack, ErrorNotice } from '../../ui';
import { seatName, type Details } from '../details';

const TakeReservedSeat = mutation('takeReservedSeat', '$battle: ID!');

/** For somebody whose seat is being kept for them. */
export function TakeSeat({ details, onTaken }: { details: Details; onTaken(): void }): ReactNode {
  const kept = details.seats.find(({ holder, mine }) => holder === 'reserved' && mine);
  const take = useAction(async () => {
    await succeed(TakeReservedSeat, { battle: details.id });
    onTaken();
  });
  if (!kept) return null;
  return (
    <Stack>
      <Hint>A seat is kept for you: {seatName(details, kept.seat)}.</Hint>
      <Button tone="primary" size="large" disabled={take.busy} onClick={() => take.run()}>
        Take your seat
      </Button>
      <ErrorNotice error={take.error} />
    </Stack>
  );
}
