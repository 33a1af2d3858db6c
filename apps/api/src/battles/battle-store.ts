import { Injectable } from '@nestjs/common';
import { SIDES, type Battle, type Entry, type Ruleset, type Seat, type Side } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import type { AgeCursor } from '../common/paging';
import { isUuid } from '../common/secrets';
import { Database } from '../database/database';
import { EntryStore } from '../log/entry-store';
import { listingOf, type BotSeats } from '../log/progress';
import { ReasonRow } from '../log/reason.entity';
import type { WritableLog } from '../log/referee';
import { briefingOf } from '../scenarios/briefing';
import { Settings } from '../settings';
import { BattleRow, SeatRow } from './battles.entities';

export interface SeatRecord extends Pick<SeatRow, 'seat' | 'guestId' | 'bot' | 'claimed'> {
  name: string | null;
}

/** A battle's row with its seats and its latest entry, all as of one moment. */
export interface BattleRecord extends Omit<BattleRow, 'ruleset'>, WritableLog {
  seats: SeatRecord[];
  waitingFor: Side[];
  updatedAt: number;
  chatSeq: number;
}

export interface NewBattle extends Pick<BattleRow, 'creatorId' | 'secret' | 'imported' | 'botPace'> {
  ruleset: Ruleset;
  entries: readonly Entry[];
  battle: Battle;
  seats: (Partial<SeatRow> & { seat: Seat; claimed: boolean })[];
  reasons?: { seq: number; text: string }[];
}

const SELECT = `
  SELECT id, creator_id AS "creatorId", created_at AS "createdAt", ruleset, secret, terms, imported,
    bot_pace AS "botPace", progress, due_at AS "dueAt", chat_seq AS "chatSeq",
    latest.seq, latest.at::float8 AS "updatedAt", latest.waiting_for AS "waitingFor",
    (SELECT json_agg(json_build_object('seat', seat.seat, 'guestId', guest_id, 'bot', bot, 'claimed', claimed,
                                       'name', coalesce(guest.name, imported_name, bot)) ORDER BY seat.seat)
     FROM seat LEFT JOIN guest ON guest.id = guest_id WHERE battle_id = battle.id) AS seats
  FROM battle CROSS JOIN LATERAL
    (SELECT seq, at, waiting_for FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS latest
  WHERE ruleset = ANY($1)`;

const ROWS_PER_INSERT = 500;

function botsIn(seats: readonly Partial<Pick<SeatRow, 'seat' | 'bot'>>[], paceMs: number): BotSeats {
  return { paceMs, sides: SIDES.filter((side) => seats.some(({ seat, bot }) => seat === side && bot)) };
}

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_INSERT)
    yield items.slice(start, start + ROWS_PER_INSERT);
}

/** Battles of a game that this server does not have stay in the database, unseen. */
@Injectable()
export class BattleStore {
  constructor(
    private readonly database: Database,
    private readonly entries: EntryStore,
    private readonly settings: Settings,
  ) {}

  async find(id: string): Promise<BattleRecord | undefined> {
    const [record] = isUuid(id) ? await this.select('AND id = $2', [id]) : [];
    return record;
  }

  ofGuest(guestId: string, after: AgeCursor | undefined, limit: number): Promise<BattleRecord[]> {
    return this.select(
      `AND id IN (SELECT id FROM battle WHERE creator_id = $2 UNION SELECT battle_id FROM seat WHERE guest_id = $2)
       AND ($3::timestamptz IS NULL OR (created_at, id) < ($3, $4::uuid))
       ORDER BY created_at DESC, id DESC LIMIT $5`,
      [guestId, after?.createdAt ?? null, after?.id ?? null, limit],
    );
  }

  dueBy(time: Date): Promise<{ id: string; dueAt: Date }[]> {
    return this.database.manager.query(
      'SELECT id, due_at AS "dueAt" FROM battle WHERE ruleset = ANY($1) AND due_at <= $2 ORDER BY due_at LIMIT 1000',
      [this.settings.rulesetIds, time],
    );
  }

  async insert({ ruleset, entries, battle, seats, reasons = [], ...row }: NewBattle): Promise<BattleRecord> {
    const battleId = randomUUID();
    const { scenario, table, dice, clock } = battle.setup;
    await this.database.manager.transaction(async (manager) => {
      await manager.insert(BattleRow, {
        ...{ ...row, id: battleId, createdAt: new Date(), ruleset: ruleset.id },
        ...listingOf(ruleset, battle, botsIn(seats, row.botPace)),
        terms: { scenario: briefingOf(ruleset, scenario), table, dice, clock },
      });
      await manager.insert(
        SeatRow,
        seats.map((seat) => ({ ...seat, battleId })),
      );
      for (const batch of batchesOf(entries))
        await this.entries.append(battleId, { entries: batch }, manager);
      for (const batch of batchesOf(reasons))
        await manager.insert(
          ReasonRow,
          batch.map((reason) => ({ ...reason, battleId })),
        );
    });
    return (await this.find(battleId)) as BattleRecord;
  }

  private async select(condition: string, parameters: unknown[]): Promise<BattleRecord[]> {
    const { rulesets, rulesetIds } = this.settings;
    const rows = await this.database.manager.query<
      (Omit<BattleRecord, 'ruleset' | 'bots'> & { ruleset: string })[]
    >(`${SELECT} ${condition}`, [rulesetIds, ...parameters]);
    return rows.map((row) => ({
      ...row,
      ruleset: rulesets[rulesetIds.indexOf(row.ruleset)] as Ruleset,
      bots: botsIn(row.seats, row.botPace),
    }));
  }
}
