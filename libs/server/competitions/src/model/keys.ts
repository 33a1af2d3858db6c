import { partsOf, signedKey } from '../../../identity/src/permissions/signed-keys';
import type { Sponsor } from '../../../identity/src/permissions/sponsors';
import { newToken } from '../../../platform/src/secrets/secrets';
import type { CompetitionRow, EntrantRow } from './competitions.entities';
import type { EntrantRecord } from './loaded-competition';

/** What a reader's right rests on: one of the competition's links, the sponsor who got it, or both. */
export interface Admission {
  link?: 'hall' | 'widget' | 'entrant' | 'claim';
  entrantId?: string;
  sponsor?: Sponsor;
}

/**
 * A key does one thing. A `link` does what its admission allows; `calendar` opens the feed; `watch` opens one
 * battle to a spectator; `seat` is never given out, and records by what right a seat was taken.
 */
export type Purpose = 'link' | 'calendar' | 'watch' | 'seat';

type Signer = Pick<CompetitionRow, 'secret' | 'hallKey' | 'widgetKey'>;
type KeyedEntrant = Pick<EntrantRow, 'key' | 'hallClaim'>;

const LINKS = { h: 'hall', w: 'widget', e: 'entrant', c: 'claim' } as const;
const SPONSORS = { p: 'person', t: 'token' } as const;

export function newCompetitionKeys(): Signer & Pick<CompetitionRow, 'claimsOpen' | 'plainKeyHolders'> {
  return {
    secret: newToken(),
    hallKey: newToken(),
    widgetKey: newToken(),
    claimsOpen: true,
    plainKeyHolders: null,
  };
}

export function newEntrantKeys(): KeyedEntrant & Pick<EntrantRow, 'keyTaken'> {
  return { key: newToken(), keyTaken: false, hallClaim: null };
}

/** `entrant` is the admission's, if it has one. `salt` is whatever else the key must end with. */
export function keyOf(
  purpose: Purpose,
  { link, entrantId, sponsor }: Admission,
  { secret, hallKey, widgetKey }: Signer,
  entrant?: KeyedEntrant,
  salt = '',
): string {
  const ofLink =
    link && { hall: hallKey, widget: widgetKey, entrant: entrant?.key, claim: entrant?.hallClaim?.id }[link];
  const parts = [
    link && { tag: link.charAt(0), id: entrantId },
    sponsor && { tag: sponsor.kind.charAt(0), id: sponsor.id },
  ];
  return signedKey(
    parts.filter((part) => part !== undefined),
    [purpose, secret, ofLink ?? '', salt],
  );
}

/** What a signed key says that it rests on, unchecked. */
export function admissionNamedBy(key: string): Admission | undefined {
  const admission: Admission = {};
  for (const { tag, id } of partsOf(key)) {
    if (tag in LINKS) Object.assign(admission, { link: LINKS[tag as keyof typeof LINKS], entrantId: id });
    if (tag in SPONSORS && id) admission.sponsor = { kind: SPONSORS[tag as keyof typeof SPONSORS], id };
  }
  return admission.link || admission.sponsor ? admission : undefined;
}

export function areClaimsOpen({ claimsOpen, status }: CompetitionRow): boolean {
  return claimsOpen && status !== 'finished';
}

export function isClaimable({ guestId, keyTaken, hallClaim }: EntrantRecord): boolean {
  return guestId === null && !keyTaken && !hallClaim;
}
