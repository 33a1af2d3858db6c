import { randomUUID } from 'node:crypto';
import { browserNameOf } from '../../../identity/src/accounts/browser-name';
import { conflict, forbidden } from '../../../platform/src/common/failures';
import { digest, newToken } from '../../../platform/src/common/secrets';
import type { Caller } from '../../../identity/src/guests/caller';
import { tokenIdOf } from '../../../identity/src/permissions/sponsors';
import { ifFinished, onEntrant, type Change } from '../store/change';
import type { EntrantRecord, Head } from '../store/sheet';

const CLOSED = conflict(
  'claims-closed',
  'Names can no longer be chosen here. Ask an organiser for your link.',
);

export function areClaimsOpen({ claimsOpen, status }: Head): boolean {
  return claimsOpen && status !== 'finished';
}

export function isClaimable({ guestId, keyTaken, hallClaim }: EntrantRecord): boolean {
  return guestId === null && !keyTaken && !hallClaim;
}

/** Where guests are turned off a phone has no cookie, and a hall's phones may share one address. */
function claimantOf({ guest, address }: Caller, browser: string): string {
  return digest(guest?.id ?? `${address} ${browser}`);
}

/** Gives a name to one browser, under `key`. The same browser may ask again, as after a lost answer. */
export function claim(id: string, key: string, caller: Caller, browser: string): Change {
  return onEntrant(id, (sheet, entrant, { admission }) => {
    const { name, guestId, hallClaim } = entrant;
    const claimant = claimantOf(caller, browser);
    if (guestId) return conflict('has-account', `${name} has an account. Sign in to it instead.`);
    if (!areClaimsOpen(sheet.head)) return CLOSED;
    if (hallClaim?.claimant === claimant) {
      entrant.hallClaim = { ...hallClaim, keyHash: digest(key) };
      return undefined;
    }
    if (!isClaimable(entrant))
      return conflict(
        'link-taken',
        `Somebody has already taken the place of ${name}. An organiser can free it.`,
      );
    const own = sheet.entrants.find(
      (each) => each.hallClaim?.claimant === claimant || each.guestId === caller.guest?.id,
    );
    if (own)
      return conflict('one-name', `This browser already plays as ${own.name}. It can have one name only.`);
    entrant.hallClaim = {
      id: randomUUID(),
      keyHash: digest(key),
      claimant,
      browser: browserNameOf(caller.agent),
      at: Date.now(),
      tokenId: admission?.sponsor?.kind === 'token' ? admission.sponsor.id : tokenIdOf(caller),
    };
    return sheet.note('link-claimed', `Took the name of ${sheet.mention(id)} by the hall's link.`);
  });
}

/** "This is not me", by whoever holds the entrant's key. */
export function release(id: string): Change {
  return onEntrant(id, (sheet, entrant, { admission }) => {
    if (admission?.entrantId !== id) return forbidden('not-you', 'That name is not yours to give up.');
    if (admission.link === 'claim') entrant.hallClaim = null;
    else entrant.keyTaken = false;
    return sheet.note('claim-released', `Gave up the name of ${sheet.mention(id)}.`);
  });
}

export function cancelClaim(id: string): Change {
  return onEntrant(id, (sheet, entrant) => {
    if (!entrant.hallClaim) return undefined;
    entrant.hallClaim = null;
    return sheet.note('claim-cancelled', `Cancelled the claim to the name of ${sheet.mention(id)}.`);
  });
}

export function setClaimsOpen(isOpen: boolean): Change {
  return (sheet) => {
    const obstacle = ifFinished(sheet);
    if (obstacle || areClaimsOpen(sheet.head) === isOpen) return obstacle;
    sheet.head.claimsOpen = isOpen;
    return sheet.note('claims-set', `${isOpen ? 'Let' : 'Stopped letting'} the hall's link give out names.`);
  };
}

/** Names that have been claimed stay so. */
export const renewHallLink: Change = (sheet) => {
  sheet.head.hallKey = newToken();
  return sheet.note('hall-link-renewed', "Replaced the hall's link.");
};
