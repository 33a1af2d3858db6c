import type { Seat } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, Choices, Hint, ShareLink, Stack, ErrorNotice } from '../../ui';
import { seatName, type Details } from '../details';
import { keepInvitation, keptInvitation } from './invitations';

const Reissue = mutation(
  'reissueInvitation',
  '$battle: ID!, $seat: Seat!',
  '... on Invitation { link { url loopbackOnly } }',
);

export function openSeats({ createdByMe, imported, seats }: Details): Seat[] {
  return createdByMe && !imported
    ? seats.filter(({ holder }) => holder === 'open').map(({ seat }) => seat)
    : [];
}

function SeatLink({ battle, seat }: { battle: string; seat: Seat }): ReactNode {
  const [link, setLink] = useState(() => keptInvitation(battle, seat));
  const reissue = useAction(async () => {
    const issued = (await succeed(Reissue, { battle, seat })).link;
    keepInvitation(battle, seat, issued);
    setLink(issued);
  });
  return (
    <>
      {link ? (
        <ShareLink link={link} label="Invitation link" />
      ) : (
        <Hint>Your link was shown in another tab. A new one replaces it.</Hint>
      )}
      <Button
        tone={link ? 'quiet' : 'primary'}
        size={link ? 'small' : undefined}
        disabled={reissue.busy}
        onClick={() => reissue.run()}
      >
        Make a new link
      </Button>
      <ErrorNotice error={reissue.error} />
    </>
  );
}

/** For the battle's creator: the link to each seat that is still open. */
export function Invite({ details }: { details: Details }): ReactNode {
  const open = openSeats(details);
  const [chosen, setChosen] = useState<Seat>();
  const seat = open.find((each) => each === chosen) ?? open[0];
  if (!seat) return null;
  return (
    <Stack>
      <Stack gap={1}>
        <h2>
          {seat === 'umpire' ? 'Invite the umpire' : `Invite a commander for ${seatName(details, seat)}`}
        </h2>
        <Hint>The link and its code work once.</Hint>
      </Stack>
      {open.length > 1 && (
        <Choices
          label="Seat"
          hideLabel
          options={open.map((value) => ({ value, label: seatName(details, value) }))}
          value={seat}
          onChange={setChosen}
        />
      )}
      <SeatLink key={seat} battle={details.id} seat={seat} />
    </Stack>
  );
}
