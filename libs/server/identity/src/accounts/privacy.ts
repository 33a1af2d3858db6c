import { Inject, Injectable } from '@nestjs/common';
import { BattleStore } from '../../../battles/src/store/battle-store';
import { discardBattles } from '../../../battles/src/store/discarding';
import { ownedAlone } from '../clubs/joining';
import { allOrNothing } from '../../../platform/src/common/all-or-nothing';
import type { Deleted } from '../../../platform/src/common/deleted';
import { failed, notFound, type Failure } from '../../../platform/src/common/failures';
import { reportFault } from '../../../platform/src/common/faults';
import { Database } from '../../../platform/src/database/database';
import { GuestRow } from '../guests/guests.entities';
import { Referee } from '../../../battles/src/referee/referee';
import { LiveAccess } from '../permissions/live-access';
import { lastAdministrator } from './account-store';
import type { DataExport } from './accounts.shapes';
import { PERSONAL_DATA, type PersonalData } from './personal-data';

interface HeldSide {
  battleId: string;
  seat: 'blue' | 'red';
}

/**
 * It is an ending, which a restore repeats. No trigger can record it: a guest who signs in is deleted too.
 * Their earlier endings are emptied, since those hold the hashes of their password and their recovery link.
 */
const RECORD_ERASURE = `
  WITH forgotten AS (
    UPDATE ending SET new_values = '{}', at = DEFAULT WHERE kind <> 'erased' AND (table_name, key) IN
      (('account', jsonb_build_object('guest_id', $1::uuid)), ('guest', jsonb_build_object('id', $1::uuid))))
  INSERT INTO ending (table_name, key, kind) VALUES ('guest', jsonb_build_object('id', $1::uuid), 'erased')
  ON CONFLICT (table_name, key, kind) DO UPDATE SET new_values = NULL, at = excluded.at`;
const BROUGHT_BACK = `SELECT id FROM ending JOIN guest ON id = (key->>'id')::uuid
  WHERE table_name = 'guest' AND kind = 'erased' AND new_values IS NULL`;
const OWN_BATTLES = `SELECT id FROM battle WHERE creator_id = $1 UNION SELECT battle_id FROM seat WHERE guest_id = $1`;

/** Exports and erases a person, through every feature's `PersonalData`. */
@Injectable()
export class Privacy {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
    private readonly referee: Referee,
    private readonly live: LiveAccess,
    @Inject(PERSONAL_DATA) private readonly parts: PersonalData[],
  ) {}

  async export(guestId: string): Promise<DataExport> {
    const file: Record<string, unknown> = { format: 'sandtable-person/1', exportedAt: new Date() };
    for (const part of this.parts) file[part.name] = await part.export(this.database.manager, guestId);
    return { fileName: 'my-sandtable-data.json', text: `${JSON.stringify(file, null, 2)}\n` };
  }

  /** Erases again whoever a restore has brought back. */
  async start(): Promise<void> {
    for (const { id } of await this.database.manager.query<{ id: string }[]>(BROUGHT_BACK))
      await this.erase(id);
  }

  async stop(): Promise<void> {}

  /** Battles that nobody else is in are deleted. No other log changes: it holds only an id, which then leads nowhere. */
  async erase(id: string): Promise<Deleted | Failure> {
    const abandoned = await allOrNothing(this.database.manager, async (manager) => {
      const refusal = (await ownedAlone(manager, id)) ?? (await lastAdministrator(manager, id));
      if (refusal) return refusal;
      const sides = await manager.query<HeldSide[]>(
        `SELECT DISTINCT ON (battle_id) battle_id AS "battleId", seat FROM seat JOIN battle ON battle.id = battle_id
         WHERE guest_id = $1 AND seat <> 'umpire' AND progress->>'phase' <> 'closed'`,
        [id],
      );
      for (const part of this.parts) await part.erase?.(manager, id);
      const battleIds = (await manager.query<{ id: string }[]>(OWN_BATTLES, [id])).map((battle) => battle.id);
      await discardBattles(manager, battleIds, id);
      await manager.query(RECORD_ERASURE, [id]);
      return (await manager.delete(GuestRow, { id })).affected ? sides : notFound('account');
    });
    if (failed(abandoned)) return abandoned;
    await this.live.recheck(id);
    for (const side of abandoned) await this.concede(side).catch(reportFault);
    return { id };
  }

  /** Or the opponent would wait for ever. */
  private async concede({ battleId, seat }: HeldSide): Promise<void> {
    const record = await this.battles.find(battleId);
    if (record) await this.referee.record(record, { seat, order: { type: 'Concede' } });
  }
}
