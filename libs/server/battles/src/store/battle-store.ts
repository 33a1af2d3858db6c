import { Injectable } from '@nestjs/common';
import {
  SIDES,
  UNPLAYED,
  type Battle,
  type Entry,
  type Result,
  type Ruleset,
  type Seat,
  type Side,
} from '@sandtable/battle';
import type { Visibility } from '@sandtable/server-identity';
import {
  ageParameters,
  anyOf,
  Batcher,
  batchesOf,
  Database,
  isUuid,
  queryPrepared,
  Settings,
  type AgeCursor,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { listingOf, type BotSeats } from '../rules/progress';
import type { LogRef } from '../rules/rule-runner';
import { briefingOf } from '../scenarios/briefing';
import { BattleRow, SeatRow } from './battles.entities';
import { EntryStore } from './entry-store';

export interface WritableLog extends LogRef {
  secret: string;
  bots: BotSeats;
  /** The latest entry when the battle was read from the database. */
  seq: number;
}

export interface BattleEnding {
  battleId: string;
  result: Result;
  finalHash: string;
}

export interface SeatRecord extends Pick<
  SeatRow,
  'seat' | 'guestId' | 'partnerId' | 'bot' | 'claimed' | 'formerHolders'
> {
  name: string | null;
  hasAccount: boolean;
}

export function isHeldBy({ guestId, partnerId }: SeatRecord, personId: string | undefined): boolean {
  return guestId === personId || partnerId === personId;
}

/** A battle's row with its seats and its latest entry, all as of one moment. */
export interface BattleRecord
  extends Omit<BattleRow, 'ruleset' | 'fileDigest'>, Omit<WritableLog, Exclude<keyof BattleRow, 'ruleset'>> {
  /** Goes into the spectator link's key, so that a new one ends the old link. */
  spectatorSalt: string;
  /** `secret` changes at a restore, and the spectator link must not. */
  firstSecret: string;
  seats: SeatRecord[];
  waitingFor: Side[];
  updatedAt: number;
  chatSeq: number;
  setAside: boolean;
}

type Selected = Omit<BattleRecord, 'ruleset' | 'bots'> & { ruleset: string };

export type Sharing = Pick<BattleRow, 'visibility' | 'clubId'>;

/** What narrows a list. */
export interface BattleConditions {
  phase?: Battle['phase'];
  ruleset?: string;
  since?: number;
  ids?: string[];
}

export interface NewBattle
  extends
    Pick<BattleRow, 'creatorId' | 'secret' | 'imported' | 'botPace' | 'parent' | 'fileDigest'>,
    Partial<Sharing> {
  ruleset: Ruleset;
  entries: readonly Entry[];
  battle: Battle;
  decisionsChecked?: boolean;
  seats: (Partial<SeatRow> & { seat: Seat; claimed: boolean })[];
}

const SELECT = `
  SELECT id, creator_id AS "creatorId", created_at AS "createdAt", ruleset, terms, imported,
    coalesce(dice_secret, secret) AS secret, secret AS "firstSecret", decisions_checked AS "decisionsChecked",
    visibility, club_id AS "clubId", parent, spectator_salt AS "spectatorSalt",
    bot_pace AS "botPace", progress, due_at AS "dueAt", chat_seq AS "chatSeq", set_aside AS "setAside",
    latest.seq, latest.at::float8 AS "updatedAt", latest.waiting_for AS "waitingFor",
    (SELECT json_agg(json_build_object('seat', seat.seat, 'guestId', guest_id, 'bot', bot, 'claimed', claimed,
                                       'formerHolders', former_holders, 'partnerId', partner_id,
                                       'hasAccount', EXISTS (SELECT FROM account WHERE account.guest_id = seat.guest_id),
                                       'name', coalesce(CASE WHEN partner_id IS NOT NULL THEN left(imported_name, 80) END,
                                                        guest.name, left(imported_name, 80), bot)) ORDER BY seat.seat)
     FROM seat LEFT JOIN guest ON guest.id = guest_id WHERE battle_id = battle.id) AS seats
  FROM battle CROSS JOIN LATERAL
    (SELECT seq, at, waiting_for FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS latest
  WHERE ruleset = ${anyOf('$1', 'text')}`;

const SELECT_BY_IDS = `${SELECT} AND id = ${anyOf('$2', 'uuid')}`;

const OF_GUEST = `id IN (SELECT id FROM battle WHERE creator_id = $9 UNION SELECT battle_id FROM seat WHERE $9 IN (guest_id, partner_id)
  UNION SELECT battle_id FROM seat WHERE former_holders @> ARRAY[$9::uuid])`;
/** SQL on `battle`. It leaves out one that was ended before its first turn. */
export const IS_NOT_UNPLAYED = `progress->'result'->>'reason' IS DISTINCT FROM '${UNPLAYED.reason}'`;
/** Takes `pageParameters`. An imported battle's entries are older than its arrival. */
const PAGE = `AND NOT unlisted AND ${IS_NOT_UNPLAYED}
  AND ($5::text IS NULL OR progress->>'phase' = $5) AND ($6::text IS NULL OR ruleset = $6)
  AND ($7::float8 IS NULL OR latest.at >= $7 OR created_at >= to_timestamp($7 / 1000))
  AND ($8::uuid[] IS NULL OR id = ANY($8))
  AND ($2::timestamptz IS NULL OR (created_at, id) < ($2, $3::uuid))
  ORDER BY created_at DESC, id DESC LIMIT $4`;

function pageParameters(
  after: AgeCursor | undefined,
  limit: number,
  { phase, ruleset, since, ids }: BattleConditions = {},
): unknown[] {
  return [...ageParameters(after, limit), phase ?? null, ruleset ?? null, since ?? null, ids ?? null];
}

function botsIn(seats: readonly Partial<Pick<SeatRow, 'seat' | 'bot'>>[], paceMs: number): BotSeats {
  return { paceMs, sides: SIDES.filter((side) => seats.some(({ seat, bot }) => seat === side && bot)) };
}

/** How far each of these battles' log and chat go. */
export function latestSeqs(
  manager: EntityManager,
  ids: string[],
): Promise<{ id: string; log: number; chat: number }[]> {
  return manager.query(
    `SELECT id, chat_seq AS chat, (SELECT max(seq) FROM entry WHERE battle_id = battle.id) AS log
     FROM battle WHERE id = ANY($1)`,
    [ids],
  );
}

/** Battles of a game that this server does not have stay in the database, unseen. */
@Injectable()
export class BattleStore {
  private readonly reads = new Batcher(async (ids: string[]) => {
    const records = await this.findMany(ids);
    return ids.map((id) => records.find((record) => record.id === id));
  });

  constructor(
    private readonly database: Database,
    private readonly entries: EntryStore,
    private readonly settings: Settings,
  ) {}

  async find(id: string, manager?: EntityManager): Promise<BattleRecord | undefined> {
    if (!isUuid(id)) return undefined;
    return manager ? (await this.findMany([id], manager))[0] : this.reads.run(id);
  }

  /** In no order, without those that do not exist. */
  async findMany(ids: readonly string[], manager = this.database.manager): Promise<BattleRecord[]> {
    const values = [this.settings.rulesetIds, ids.filter(isUuid)];
    return this.recordsOf(await queryPrepared(manager, SELECT_BY_IDS, values));
  }

  /** Those of these visibilities, and the guest's own. */
  ofClub(
    clubId: string,
    visibilities: readonly Visibility[],
    guestId: string | null,
    after: AgeCursor | undefined,
    limit: number,
    conditions: BattleConditions,
  ): Promise<BattleRecord[]> {
    return this.select(`AND club_id = $10 AND (visibility = ANY($11) OR ${OF_GUEST}) ${PAGE}`, [
      ...pageParameters(after, limit, conditions),
      guestId,
      clubId,
      visibilities,
    ]);
  }

  ofGuest(
    guestId: string,
    after: AgeCursor | undefined,
    limit: number,
    conditions?: BattleConditions,
  ): Promise<BattleRecord[]> {
    return this.select(`AND ${OF_GUEST} ${PAGE}`, [...pageParameters(after, limit, conditions), guestId]);
  }

  /** The public ones under way, whose latest entry came after `since`. */
  publicAndLive(
    since: number,
    after: AgeCursor | undefined,
    limit: number,
    conditions: BattleConditions,
  ): Promise<BattleRecord[]> {
    return this.select(
      `AND visibility = 'public' AND progress->>'phase' = 'playing' AND NOT imported AND NOT set_aside
       AND NOT by_address_only AND latest.at > $9 ${PAGE}`,
      [...pageParameters(after, limit, conditions), since],
    );
  }

  /** The battle that a guest has made of this file, if they still have it. */
  async importOf(guestId: string, fileDigest: string): Promise<BattleRecord | undefined> {
    const condition = 'AND creator_id = $2 AND file_digest = $3 AND NOT unlisted LIMIT 1';
    return (await this.select(condition, [guestId, fileDigest]))[0];
  }

  /** The live battles in which a guest has taken a seat. */
  liveOf(guestId: string): Promise<BattleRecord[]> {
    return this.select(
      `AND progress->>'phase' <> 'closed' AND id IN (SELECT battle_id FROM seat WHERE guest_id = $2 AND claimed)`,
      [guestId],
    );
  }

  /** The newest of a guest's battles that are being played, or have a seat on offer. */
  underWayOf(guestId: string, limit: number): Promise<BattleRecord[]> {
    return this.select(
      `AND id IN (SELECT id FROM battle
         WHERE (progress->>'phase' IN ('playing', 'decided') OR progress->'offeredSeats' IS NOT NULL)
           AND id = ANY(ARRAY(SELECT battle_id FROM seat WHERE $2 IN (guest_id, partner_id))) ORDER BY created_at DESC LIMIT $3)`,
      [guestId, limit],
    );
  }

  /** Those between bots come last. */
  dueBy(time: Date): Promise<{ id: string; dueAt: Date }[]> {
    return queryPrepared(
      this.database.manager,
      `SELECT id, due_at AS "dueAt" FROM battle WHERE ruleset = ANY($1) AND due_at <= $2
       ORDER BY (SELECT count(bot) FROM seat WHERE battle_id = id) = 2, due_at LIMIT 1000`,
      [this.settings.rulesetIds, time],
    );
  }

  /** Those of these battles that have closed. */
  endingsOf(ids: readonly string[], manager = this.database.manager): Promise<BattleEnding[]> {
    return manager.query(
      `SELECT id AS "battleId", progress->'result' AS result, progress->>'finalHash' AS "finalHash"
       FROM battle WHERE id = ANY($1) AND progress->>'phase' = 'closed'`,
      [ids],
    );
  }

  /** Locks the battle's sharing until the transaction ends. */
  sharingOf(id: string, manager: EntityManager): Promise<Sharing> {
    return manager.findOneOrFail(BattleRow, {
      select: { id: true, visibility: true, clubId: true },
      where: { id },
      lock: { mode: 'for_no_key_update' },
    });
  }

  async share(id: string, sharing: Sharing, manager: EntityManager): Promise<void> {
    await manager.update(BattleRow, { id }, sharing);
  }

  /** Takes it out of every list. */
  async unlist(id: string, manager = this.database.manager): Promise<void> {
    await manager.query('UPDATE battle SET unlisted = true WHERE id = $1', [id]);
  }

  /** Says whether it was still live. */
  async setAside(id: string, dueAt: Date | null): Promise<boolean> {
    const [, changed] = await this.database.manager.query<[unknown, number]>(
      `UPDATE battle SET set_aside = true, due_at = $2 WHERE id = $1 AND progress->>'phase' <> 'closed'`,
      [id, dueAt],
    );
    return changed > 0;
  }

  async renewSpectatorSalt(id: string, manager: EntityManager): Promise<string> {
    const [[{ salt }]] = await manager.query<[[{ salt: string }], number]>(
      'UPDATE battle SET spectator_salt = DEFAULT WHERE id = $1 RETURNING spectator_salt AS salt',
      [id],
    );
    return salt;
  }

  /** `manager` must be a transaction's. */
  async insert(
    manager: EntityManager,
    { ruleset, entries, battle, seats, ...row }: NewBattle,
  ): Promise<BattleRecord> {
    const battleId = randomUUID();
    const { scenario, table, dice, clock, correspondence } = battle.setup;
    await manager.insert(BattleRow, {
      ...row,
      id: battleId,
      createdAt: new Date(),
      ruleset: ruleset.id,
      ...listingOf(ruleset, battle, botsIn(seats, row.botPace)),
      visibility: row.visibility ?? 'private',
      terms: { scenario: briefingOf(ruleset, scenario), table, dice, clock, correspondence },
    });
    await manager.insert(
      SeatRow,
      seats.map((seat) => ({ ...seat, battleId })),
    );
    for (const batch of batchesOf(entries)) await this.entries.append(battleId, { entries: batch }, manager);
    return (await this.find(battleId, manager)) as BattleRecord;
  }

  private async select(condition: string, parameters: unknown[]): Promise<BattleRecord[]> {
    const values = [this.settings.rulesetIds, ...parameters];
    return this.recordsOf(await this.database.manager.query(`${SELECT} ${condition}`, values));
  }

  private recordsOf(rows: Selected[]): BattleRecord[] {
    const { rulesets, rulesetIds } = this.settings;
    return rows.map((row) => ({
      ...row,
      ruleset: rulesets[rulesetIds.indexOf(row.ruleset)] as Ruleset,
      bots: botsIn(row.seats, row.botPace),
    }));
  }
}
