import { useState, type ReactNode } from 'react';
import { Checkbox, Hint, ShareLink } from '../../ui';
import { BattleVisibility } from './battle-visibility';
import { linkTo, type Place } from '../replay/address';
import { SeatTokenButtons } from './seat-token-buttons';
import type { Details } from '../details';
import { RenewLink } from './renew-link';
import { SeatOfferButtons } from './seat-offers';

export interface ShareProps {
  details: Details;
  place: Place;
  onRenewed(): void;
}

/** The spectator link: to the battle, or to the moment on the map. */
export function ShareOptions({ details, place, onRenewed }: ShareProps): ReactNode {
  const { spectatorLink } = details;
  const [toMoment, setToMoment] = useState(true);
  const url = linkTo(toMoment ? place : { at: null, eyes: null }, spectatorLink.url);
  return (
    <>
      <Hint>
        Anybody with this link can watch. Until the battle ends, they see only what both sides know.
      </Hint>
      <ShareLink link={{ ...spectatorLink, url: url.href }} label="Spectator link" />
      {(place.at ?? place.eyes) && (
        <Checkbox label="Open at this moment, through these eyes" checked={toMoment} onChange={setToMoment} />
      )}
      <BattleVisibility battle={details.id}>
        <RenewLink battle={details.id} onRenewed={onRenewed} />
      </BattleVisibility>
      <SeatOfferButtons details={details} />
      <SeatTokenButtons details={details} />
    </>
  );
}
