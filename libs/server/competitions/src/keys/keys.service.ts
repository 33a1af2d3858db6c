import { Injectable } from '@nestjs/common';
import { RevocableKeys, spectatorKeyOf, type BattleRecord } from '@sandtable/server-battles';
import { LiveAccess, personId, renewCalendarSalt, type Caller } from '@sandtable/server-identity';
import { Database, failed, newToken } from '@sandtable/server-platform';
import { admit } from '../access/admitting';
import type { CompetitionRequest } from '../access/competition-request';
import { CompetitionChanges } from '../core/competition-changes';
import { CompetitionsService, type Answer } from '../core/competitions.service';
import { onEntrant, type Change } from '../model/change';
import { GameRow } from '../model/competitions.entities';
import { newEntrantKeys } from '../model/keys';
import { cancelClaim, claim, release, renewHallLink } from './claims';
import { giveUpSeats } from './keyed-seats';

/** Gives out and ends a competition's keys. When one ends, so do the streams and the seats that it opened. */
@Injectable()
export class CompetitionKeys {
  constructor(
    private readonly database: Database,
    private readonly competitions: CompetitionsService,
    private readonly changes: CompetitionChanges,
    private readonly live: LiveAccess,
    revocableKeys: RevocableKeys,
  ) {
    revocableKeys.add((battle, key) => this.opensBattle(battle, key));
  }

  /** The answer is read with the claim's key, which only this answer shows. */
  async claim(caller: Caller, request: CompetitionRequest, entrant: string, browser: string): Answer {
    const key = newToken();
    const competition = await this.changes.apply(
      request.id,
      caller,
      claim(entrant, key, caller, browser),
      request.key,
    );
    return failed(competition) ? competition : this.competitions.read({ ...request, key });
  }

  release(request: CompetitionRequest, entrant: string): Answer {
    return this.endKey(request, entrant, release(entrant), request.caller?.guest?.id);
  }

  cancelClaim(request: CompetitionRequest, entrant: string): Answer {
    return this.endKey(request, entrant, cancelClaim(entrant));
  }

  renewEntrantLink(request: CompetitionRequest, id: string): Answer {
    const renew = onEntrant(id, (competition, entrant) => {
      Object.assign(entrant, newEntrantKeys());
      return competition.note('link-renewed', `Replaced the personal link of ${competition.mention(id)}.`);
    });
    return this.endKey(request, id, renew);
  }

  renewHallLink(request: CompetitionRequest): Answer {
    return this.changeAndRecheck(request, renewHallLink);
  }

  renewWidgetKey(request: CompetitionRequest): Answer {
    return this.changeAndRecheck(request, (competition) => {
      competition.record.widgetKey = newToken();
      return competition.note('widget-key-renewed', "Replaced the widgets' key.");
    });
  }

  async renewCalendarLinks(caller: Caller, request: CompetitionRequest): Answer {
    await renewCalendarSalt(this.database.manager, personId(caller));
    return this.competitions.read(request);
  }

  private endKey(request: CompetitionRequest, entrant: string, change: Change, guestId?: string): Answer {
    const withSeats: Change = async (competition, manager, viewer) =>
      (await change(competition, manager, viewer)) ?? giveUpSeats(manager, entrant, guestId);
    return this.changeAndRecheck(request, withSeats, entrant);
  }

  /** A stream of the competition concerns its id, and one of a battle the entrant's, or else nothing known here. */
  private async changeAndRecheck(request: CompetitionRequest, change: Change, entrant?: string): Answer {
    const competition = await this.changes.apply(request.id, request.caller, change, request.key);
    if (failed(competition)) return competition;
    for (const id of entrant ? [entrant, request.id] : [undefined]) await this.live.recheck(id);
    return this.competitions.read(request);
  }

  private async opensBattle(battle: BattleRecord, key: string): Promise<boolean> {
    const { manager } = this.database;
    const game = await manager.findOneBy(GameRow, { battleId: battle.id });
    return (
      !!game && !!(await admit(manager, { id: game.competitionId, key }, 'watch', spectatorKeyOf(battle)))
    );
  }
}
