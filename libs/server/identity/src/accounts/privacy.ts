import { Injectable } from '@nestjs/common';
import {
  allOrNothing,
  Database,
  failed,
  notFound,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import { refusalIfLastOwner } from '../clubs/joining';
import { LiveAccess } from '../credentials/live-access';
import { IdentityHooks } from '../hooks/identity-hooks';
import { deleteGuest } from '../guests/guest-store';
import { refusalIfLastAdministrator } from './account-store';
import type { DataExport } from './accounts.shapes';

/** Exports and erases a person, through every feature's `PersonalData`. */
@Injectable()
export class Privacy {
  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
    private readonly hooks: IdentityHooks,
  ) {}

  async export(guestId: string): Promise<DataExport> {
    const file: Record<string, unknown> = { format: 'sandtable-person/1', exportedAt: new Date() };
    for (const part of this.hooks.personalData)
      file[part.name] = await part.export(this.database.manager, guestId);
    return { fileName: 'my-sandtable-data.json', text: `${JSON.stringify(file, null, 2)}\n` };
  }

  /** Battles that nobody else is in are deleted. No other log changes: it holds only an id, which then leads nowhere. */
  async erase(id: string): Promise<Deleted | Failure> {
    const concedeBattles = await allOrNothing(this.database.manager, async (manager) => {
      const refusal =
        (await refusalIfLastOwner(manager, id)) ?? (await refusalIfLastAdministrator(manager, id));
      if (refusal) return refusal;
      for (const part of this.hooks.personalData) await part.erase?.(manager, id);
      const concede = await this.hooks.battles.abandonBattles(manager, id);
      for (const step of this.hooks.onErasure) await step(manager, id);
      return (await deleteGuest(manager, id)) ? concede : notFound('account');
    });
    if (failed(concedeBattles)) return concedeBattles;
    await this.live.recheck(id);
    await concedeBattles();
    return { id };
  }
}
