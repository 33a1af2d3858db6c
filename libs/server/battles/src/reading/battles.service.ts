import { Injectable } from '@nestjs/common';
import { guestOf, type Caller } from '@sandtable/server-identity';
import {
  failed,
  Links,
  newestFirstPage,
  notFound,
  revisionOf,
  type Connection,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { accessTo, spectatorPathOf, type Access } from '../access/access';
import { BattleStore, type Sharing } from '../store/battle-store';
import type { BattleDetails, BattleSummary } from './battles.shapes';
import type { Reading } from '../access/access.shapes';
import { RevocableKeys } from '../access/revocable-keys';
import { offererOf } from './offer-rights';
import { summaryOf } from './summaries';

/** Hands a battle's access on to the resolvers of its fields. JSON leaves a symbol out. */
export const ACCESS = Symbol('access');

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export type OpenedBattle = BattleDetails & { [ACCESS]: Access };

export function editableSharing({ visibility, clubId }: Sharing): object {
  return { visibility, club: clubId };
}

@Injectable()
export class Battles {
  constructor(
    private readonly store: BattleStore,
    private readonly links: Links,
    private readonly revocableKeys: RevocableKeys,
  ) {}

  /** Does something with a battle, if there is one and the caller may read it. */
  async read<Result>(
    caller: Caller,
    id: string,
    reading: Reading,
    use: (access: Access) => Result | Promise<Result>,
  ): Promise<Result | Failure> {
    const record = await this.store.find(id);
    if (!record) return notFound('battle');
    const access = accessTo(caller, record, reading, await this.revocableKeys.opens(record, reading.key));
    return failed(access) ? access : use(access);
  }

  get(caller: Caller, id: string, reading: Reading): Promise<OpenedBattle | Failure> {
    return this.read(caller, id, reading, (access) => this.detailsOf(access));
  }

  detailsOf(access: Access): OpenedBattle {
    const { caller, record, viewer } = access;
    const spectatorLink = this.links.to(spectatorPathOf(access));
    const sharingRevision = revisionOf(editableSharing(record));
    const offerableSeats = record.seats
      .map(({ seat }) => seat)
      .filter((seat) => !failed(offererOf(caller, record, seat)));
    return {
      ...summaryOf(caller, record),
      viewer,
      spectatorLink,
      sharingRevision,
      offerableSeats,
      [ACCESS]: access,
    };
  }

  live(caller: Caller, page: ForwardPage): Promise<Connection<BattleSummary>> {
    return newestFirstPage(
      page,
      (after, limit) => this.store.publicAndLive(Date.now() - ABANDONED_AFTER_MS, after, limit),
      (record) => summaryOf(caller, record),
    );
  }

  mine(caller: Caller, page: ForwardPage): Promise<Connection<BattleSummary>> {
    const guest = guestOf(caller);
    return newestFirstPage(
      page,
      async (after, limit) => (failed(guest) ? [] : this.store.ofGuest(guest.id, after, limit)),
      (record) => summaryOf(caller, record),
    );
  }
}
