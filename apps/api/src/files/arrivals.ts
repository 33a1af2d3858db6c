import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { BattleStore, type Sharing } from '../battles/battle-store';
import { BattleRow } from '../battles/battles.entities';
import { newToken } from '../common/secrets';
import { Database } from '../database/database';
import { EntryStore } from '../log/entry-store';
import { ReasonRow } from '../log/reason.entity';
import { importNotes } from '../notes/note-store';
import { PhotoRow } from '../photos/photos.tables';
import { Settings } from '../settings';
import { rulesetIn, unpack } from '../workshop/parcels';
import type { Arrival } from './arrival';

/** In place of a battle's ruleset. No server has that game, so the battle is unseen. */
const ARRIVING = '';

/** An import that broke off leaves entries, which can never be deleted. What people wrote need not stay with them. */
const CLEAR_ABANDONED = `
  WITH abandoned AS (SELECT id FROM battle WHERE ruleset = $1 AND created_at < now() - interval '1 day'),
    seats AS (DELETE FROM seat USING abandoned WHERE battle_id = abandoned.id),
    reasons AS (DELETE FROM reason USING abandoned WHERE battle_id = abandoned.id),
    notes AS (DELETE FROM note USING abandoned WHERE battle_id = abandoned.id)
  DELETE FROM photo USING abandoned WHERE battle_id = abandoned.id`;

/** A battle that is stored whole, and that nobody can see yet. */
export interface Landed {
  id: string;
  ruleset: string;
  guestId: string;
}

/**
 * Stores imported battles. One transaction would keep everybody else from the embedded database for
 * seconds, so a battle is stored unseen in short statements, and then revealed by one.
 */
@Injectable()
export class Arrivals {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly entries: EntryStore,
  ) {}

  async clearAbandoned(): Promise<void> {
    await this.database.manager.query(CLEAR_ABANDONED, [ARRIVING]);
  }

  /** Call it outside any transaction. */
  async land(arrival: Arrival, guestId: string): Promise<Landed> {
    const battleId = await this.database.manager.transaction(async (manager) => {
      const { id } = await this.store.insert(manager, {
        ...unpack(arrival.opening),
        ruleset: rulesetIn(this.settings.rulesets, arrival.ruleset),
        // It rolls no more dice; the secret keys only its spectator link.
        creatorId: null,
        imported: true,
        botPace: 0,
        secret: newToken(),
      });
      await manager.update(BattleRow, { id }, { ruleset: ARRIVING });
      return id;
    });
    const { manager } = this.database;
    for (const batch of arrival.entries)
      await this.entries.append(battleId, { entries: unpack(batch) }, manager);
    await this.landAnnex(arrival, { battleId, guestId });
    return { id: battleId, ruleset: arrival.ruleset, guestId };
  }

  async reveal(
    manager: EntityManager,
    { id, ruleset, guestId }: Landed,
    sharing: Partial<Sharing> = {},
  ): Promise<void> {
    await manager.update(BattleRow, { id }, { ...sharing, ruleset, creatorId: guestId });
  }

  private async landAnnex(
    { reasons, notes, photos }: Arrival,
    owner: { battleId: string; guestId: string },
  ): Promise<void> {
    const { manager } = this.database;
    for (const batch of reasons) {
      await manager.insert(
        ReasonRow,
        unpack(batch).map((reason) => ({ ...reason, battleId: owner.battleId })),
      );
    }
    for (const batch of notes) await importNotes(manager, owner, unpack(batch));
    for (const { author, at, bytes, ...photo } of photos) {
      await manager.insert(PhotoRow, {
        ...photo,
        ...owner,
        id: randomUUID(),
        bytes: Buffer.from(bytes),
        imported: true,
        importedName: author,
        createdAt: new Date(at),
      });
    }
  }
}
