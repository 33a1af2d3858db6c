import { Injectable } from '@nestjs/common';
import { DAY_MS } from '@sandtable/battle';
import { guestOf, maySee, visibilitySchema, type Caller } from '@sandtable/server-identity';
import {
  failed,
  Links,
  newestFirstPage,
  notFound,
  revisionOf,
  type AgeCursor,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import { accessTo, spectatorPathOf, type Access } from '../access/access';
import { BattleStore, type BattleConditions, type BattleRecord, type Sharing } from '../store/battle-store';
import { BattleFilters } from './battle-filters';
import type { BattleDetails, BattleList, BattleSummary } from './battles.shapes';
import type { Reading } from '../access/access.shapes';
import { RevocableKeys } from '../access/revocable-keys';
import { offererOf } from './offer-rights';
import { summaryOf } from './summaries';

/** Hands a battle's access on to the resolvers of its fields. JSON leaves a symbol out. */
export const ACCESS = Symbol('access');

const ABANDONED_AFTER_MS = DAY_MS;

type Range = [after: AgeCursor | undefined, limit: number, conditions: BattleConditions];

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
    private readonly filters: BattleFilters,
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

  live(caller: Caller, list: BattleList): Promise<Connection<BattleSummary>> {
    return this.page(caller, list, (...range) =>
      this.store.publicAndLive(Date.now() - ABANDONED_AFTER_MS, ...range),
    );
  }

  mine(caller: Caller, list: BattleList): Promise<Connection<BattleSummary>> {
    const guest = guestOf(caller);
    return this.page(caller, list, async (...range) =>
      failed(guest) ? [] : this.store.ofGuest(guest.id, ...range),
    );
  }

  ofClub(caller: Caller, clubId: string, list: BattleList): Promise<Connection<BattleSummary>> {
    return this.page(caller, list, (...range) => this.recordsOfClub(caller, clubId, ...range));
  }

  /** Those that the caller may see. */
  recordsOfClub(caller: Caller, clubId: string, ...range: Range): Promise<BattleRecord[]> {
    const visibilities = visibilitySchema.options.filter((visibility) =>
      maySee(caller, { clubId, visibility }),
    );
    const guest = guestOf(caller);
    return this.store.ofClub(clubId, visibilities, failed(guest) ? null : guest.id, ...range);
  }

  private async page(
    caller: Caller,
    list: BattleList,
    load: (...range: Range) => Promise<BattleRecord[]>,
  ): Promise<Connection<BattleSummary>> {
    const conditions = await this.filters.conditionsOf(caller, list);
    return newestFirstPage(
      list,
      (after, limit) => load(after, limit, conditions),
      (record) => summaryOf(caller, record),
    );
  }
}
