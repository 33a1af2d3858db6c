import { Inject, Injectable } from '@nestjs/common';
import { BattleStore } from '../battles/battle-store';
import { ownedAlone } from '../clubs/joining';
import { allOrNothing } from '../common/all-or-nothing';
import type { Deleted } from '../common/deleted';
import { failed, notFound, type Failure } from '../common/failures';
import { reportFault } from '../common/faults';
import { Database } from '../database/database';
import { GuestRow } from '../guests/guests.entities';
import { Referee } from '../log/referee';
import { LiveAccess } from '../permissions/live-access';
import { lastAdministrator } from './account-store';
import type { DataExport } from './accounts.shapes';
import { PERSONAL_DATA, type PersonalData } from './personal-data';

interface HeldSide {
  battleId: string;
  seat: 'blue' | 'red';
}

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

  /** No log changes: its entries hold only an id, which then leads nowhere. */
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
