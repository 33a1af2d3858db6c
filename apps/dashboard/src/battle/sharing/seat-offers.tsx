import type { BattleView, Seat } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import {
  ActionButton,
  ConfirmButton,
  Dialog,
  FieldGroup,
  Hint,
  Notice,
  Row,
  ShareLink,
  Stack,
  timeInWords,
  type Shareable,
} from '../../ui';
import { seatName, type Details } from '../details';

const OfferSeat = mutation(
  'offerSeat',
  '$battle: ID!, $seat: Seat!',
  '... on Invitation { link { url loopbackOnly } }',
);
const KeepSeat = mutation('keepSeat', '$battle: ID!, $seat: Seat!');

export async function keepSeat(battle: string, seat: Seat): Promise<void> {
  await succeed(KeepSeat, { battle, seat });
}

function seatInWords(details: Details, seat: Seat): string {
  return seat === 'umpire' ? 'the umpire’s seat' : `the seat of ${seatName(details, seat)}`;
}

function OfferButton({ details, seat }: { details: Details; seat: Seat }): ReactNode {
  const [link, setLink] = useState<Shareable>();
  const { id: battle, mySeats, createdByMe } = details;
  const isMine = mySeats.includes(seat);
  const title = isMine
    ? `Hand over ${mySeats.length > 1 ? seatInWords(details, seat) : 'my seat'}`
    : `Offer ${seatInWords(details, seat)} again`;
  async function offer(): Promise<void> {
    setLink((await succeed(OfferSeat, { battle, seat })).link);
  }
  return (
    <>
      <ConfirmButton
        button={{ size: 'small', children: title }}
        title={title}
        confirm="Make the link"
        onConfirm={offer}
      >
        <p>
          {isMine
            ? 'Whoever opens the link takes the seat, and you lose it. The timeline tells both sides.'
            : !createdByMe
              ? 'This is for a player who has lost their seat. Both sides are told at once, and the holder has five minutes to keep it.'
              : 'This is for a guest who has lost their browser and their recovery link: a player with an account signs in instead. Both sides are told at once, and the holder has 24 hours to keep the seat.'}
        </p>
      </ConfirmButton>
      {link && (
        <Dialog title={title} onClose={() => setLink(undefined)}>
          <ShareLink link={link} label="Link to the seat" />
          <Hint>It works once, and is shown only now. A new link replaces it.</Hint>
          {isMine && (
            <Row>
              <ActionButton size="small" action={() => keepSeat(battle, seat).then(() => setLink(undefined))}>
                Cancel the link
              </ActionButton>
            </Row>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Hands one's own seat over; for the creator and the umpire, also offers somebody else's again. */
export function SeatOfferButtons({ details }: { details: Details }): ReactNode {
  if (details.offerableSeats.length === 0) return null;
  return (
    <FieldGroup label="Seats">
      <Row>
        {details.offerableSeats.map((seat) => (
          <OfferButton key={seat} details={details} seat={seat} />
        ))}
      </Row>
    </FieldGroup>
  );
}

/** Tells everybody of a seat that is on offer, and lets its holder keep it. */
export function SeatOfferNotices({ details, state }: { details: Details; state: BattleView }): ReactNode {
  return state.seatOffers.map(({ seat, opensAt }) =>
    details.mySeats.includes(seat) ? (
      <Notice key={seat} tone="warning">
        <Stack gap={2}>
          <strong>Your seat is offered to somebody else.</strong>
          <span>They can take it from {timeInWords(opensAt)}, unless you keep it or give an order.</span>
          <Row>
            <ActionButton tone="primary" action={() => keepSeat(details.id, seat)}>
              Keep my seat
            </ActionButton>
          </Row>
        </Stack>
      </Notice>
    ) : (
      <Notice key={seat}>
        Unless its holder keeps it, {seatInWords(details, seat)} can be taken over from {timeInWords(opensAt)}
        .
      </Notice>
    ),
  );
}
