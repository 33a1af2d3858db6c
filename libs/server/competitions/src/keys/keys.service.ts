import { Injectable } from '@nestjs/common';
import { renewCalendarSalt } from '../../../identity/src/accounts/calendar-salt';
import { spectatorKeyOf } from '../../../battles/src/battles/access';
import type { BattleRecord } from '../../../battles/src/battles/battle-store';
import { LentKeys } from '../../../battles/src/battles/lent-keys';
import { failed } from '../../../platform/src/common/failures';
import { newToken } from '../../../platform/src/common/secrets';
import { Database } from '../../../platform/src/database/database';
import { personId, type Caller } from '../../../identity/src/guests/caller';
import { LiveAccess } from '../../../identity/src/permissions/live-access';
import { GameRow } from '../competitions.entities';
import { Desk, type Answer } from '../desk';
import { onEntrant, type Change } from '../store/change';
import { Changes } from '../store/changes';
import type { Visit } from '../visit';
import { admit } from './admitting';
import { cancelClaim, claim, release, renewHallLink } from './claims';
import { giveUpSeats } from './keyed-seats';
import { newEntrantKeys } from './keys';

/** Gives out and ends a competition's keys. When one ends, so do the streams and the seats that it opened. */
@Injectable()
export class CompetitionKeys {
  constructor(
    private readonly database: Database,
    private readonly desk: Desk,
    private readonly changes: Changes,
    private readonly live: LiveAccess,
    lentKeys: LentKeys,
  ) {
    lentKeys.add((record, key) => this.opensBattle(record, key));
  }

  /** The answer is read with the claim's key, which only this answer shows. */
  async claim(caller: Caller, visit: Visit, entrant: string, browser: string): Answer {
    const key = newToken();
    const sheet = await this.changes.apply(visit.id, caller, claim(entrant, key, caller, browser), visit.key);
    return failed(sheet) ? sheet : this.desk.read({ ...visit, key });
  }

  release(visit: Visit, entrant: string): Answer {
    return this.endKey(visit, entrant, release(entrant), visit.caller?.guest?.id);
  }

  cancelClaim(visit: Visit, entrant: string): Answer {
    return this.endKey(visit, entrant, cancelClaim(entrant));
  }

  renewEntrantLink(visit: Visit, id: string): Answer {
    const renew = onEntrant(id, (sheet, entrant) => {
      Object.assign(entrant, newEntrantKeys());
      return sheet.note('link-renewed', `Replaced the personal link of ${sheet.mention(id)}.`);
    });
    return this.endKey(visit, id, renew);
  }

  renewHallLink(visit: Visit): Answer {
    return this.changeAndRecheck(visit, renewHallLink);
  }

  renewWidgetKey(visit: Visit): Answer {
    return this.changeAndRecheck(visit, (sheet) => {
      sheet.head.widgetKey = newToken();
      return sheet.note('widget-key-renewed', "Replaced the widgets' key.");
    });
  }

  async renewCalendarLinks(caller: Caller, visit: Visit): Answer {
    await renewCalendarSalt(this.database.manager, personId(caller));
    return this.desk.read(visit);
  }

  private endKey(visit: Visit, entrant: string, change: Change, guestId?: string): Answer {
    const withSeats: Change = async (sheet, manager, viewer) =>
      (await change(sheet, manager, viewer)) ?? giveUpSeats(manager, entrant, guestId);
    return this.changeAndRecheck(visit, withSeats, entrant);
  }

  /** A stream of the competition concerns its id, and one of a battle the entrant's, or else nothing known here. */
  private async changeAndRecheck(visit: Visit, change: Change, entrant?: string): Answer {
    const sheet = await this.changes.apply(visit.id, visit.caller, change, visit.key);
    if (failed(sheet)) return sheet;
    for (const id of entrant ? [entrant, visit.id] : [undefined]) await this.live.recheck(id);
    return this.desk.read(visit);
  }

  private async opensBattle(record: BattleRecord, key: string): Promise<boolean> {
    const { manager } = this.database;
    const game = await manager.findOneBy(GameRow, { battleId: record.id });
    return (
      !!game && !!(await admit(manager, { id: game.competitionId, key }, 'watch', spectatorKeyOf(record)))
    );
  }
}
