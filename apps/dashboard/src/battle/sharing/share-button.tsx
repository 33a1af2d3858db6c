import { useState, type ReactNode } from 'react';
import { Button, Checkbox, Dialog, Hint, ShareLink } from '../../ui';
import { BattleVisibility } from './battle-visibility';
import { linkTo, type Place } from '../replay/address';
import { SeatTokenButtons } from './seat-token-buttons';
import type { Details } from '../details';
import { RenewLink } from './renew-link';
import { SeatOfferButtons } from './seat-offers';

interface ShareProps {
  details: Details;
  place: Place;
  /** Only its icon, to leave room for more tabs. */
  compact: boolean;
  onRenewed(): void;
}

/** The spectator link: to the battle, or to the moment on the map. */
export function ShareButton({ details, place, compact, onRenewed }: ShareProps): ReactNode {
  const { spectatorLink } = details;
  const [open, setOpen] = useState(false);
  const [toMoment, setToMoment] = useState(true);
  const url = linkTo(toMoment ? place : { at: null, eyes: null }, spectatorLink.url);
  return (
    <>
      <Button tone="quiet" size="small" icon="link" label="Share" onClick={() => setOpen(true)}>
        {!compact && 'Share'}
      </Button>
      {open && (
        <Dialog title="Share this battle" onClose={() => setOpen(false)}>
          <Hint>
            Anybody with this link can watch. Until the battle ends, they see only what both sides know.
          </Hint>
          <ShareLink link={{ ...spectatorLink, url: url.href }} label="Spectator link" />
          {(place.at ?? place.eyes) && (
            <Checkbox
              label="Open at this moment, through these eyes"
              checked={toMoment}
              onChange={setToMoment}
            />
          )}
          <BattleVisibility battle={details.id}>
            <RenewLink battle={details.id} onRenewed={onRenewed} />
          </BattleVisibility>
          <SeatOfferButtons details={details} />
          <SeatTokenButtons details={details} />
        </Dialog>
      )}
    </>
  );
}
