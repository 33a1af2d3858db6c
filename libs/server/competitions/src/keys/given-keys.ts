import { sponsorOf } from '../../../identity/src/permissions/sponsors';
import type { Scene } from '../reading/presenter';
import type { EntrantRecord } from '../store/sheet';
import { isPlainKeyGood } from './admitting';
import { keyOf, type Admission, type Purpose } from './keys';

type Reader = Pick<Scene, 'sheet' | 'visit' | 'viewer'>;

/** The key of a link that this reader may hand out. It works while they may. */
export function linkKeyFor(
  { sheet: { head }, visit: { caller } }: Reader,
  link: 'hall' | 'widget' | 'entrant',
  entrant?: EntrantRecord,
): string | undefined {
  const sponsor = caller ? sponsorOf(caller) : undefined;
  if (!sponsor) return undefined;
  // They have seen it already, and may have printed it.
  if (link !== 'widget' && head.plainKeyHolders?.includes(sponsor.id) && isPlainKeyGood(head, entrant))
    return entrant?.key ?? head.hallKey;
  return keyOf('link', { link, entrantId: entrant?.id, sponsor }, head, entrant);
}

/** The key of an entrant's link: for organisers, and for that entrant. A token for playing gets none. */
export function entrantKeyFor(reader: Reader, entrant: EntrantRecord): string | undefined {
  const { isOrganiser, me, byKey, byToken } = reader.viewer;
  if (me === entrant && byKey) return reader.visit.key;
  return isOrganiser || (me === entrant && !byToken) ? linkKeyFor(reader, 'entrant', entrant) : undefined;
}

/** A key that rests on the same right as its reader does. */
export function derivedKey(
  { sheet }: Pick<Reader, 'sheet'>,
  purpose: Purpose,
  right: Admission,
  salt?: string,
): string {
  return keyOf(
    purpose,
    right,
    sheet.head,
    right.entrantId ? sheet.entrant(right.entrantId) : undefined,
    salt,
  );
}
