import { Injectable } from '@nestjs/common';
import { playerOf, type Player } from '../../../identity/src/clubs/clubs.shapes';
import { Members } from '../../../identity/src/clubs/members';
import { personId, type Caller } from '../../../identity/src/callers/caller';
import { allOrNothing } from '../../../platform/src/database/all-or-nothing';
import type { Deleted } from '../../../platform/src/api/deleted';
import { failed, notFound, type Failure } from '../../../platform/src/errors/failures';
import { isUuid } from '../../../platform/src/secrets/secrets';
import { Database } from '../../../platform/src/database/database';
import { CompetitionChanges } from '../core/competition-changes';
import { dropMember } from './entries';
import { mergePlayers } from './merging';

/** The changes to a club's members and roster that reach into its competitions. */
@Injectable()
export class RosterChanges {
  constructor(
    private readonly database: Database,
    private readonly members: Members,
    private readonly changes: CompetitionChanges,
  ) {}

  removeMember(caller: Caller, clubId: string, guestId = personId(caller)): Promise<Deleted | Failure> {
    return this.members.remove(caller, clubId, guestId, (manager) =>
      dropMember(this.changes, manager, caller, clubId, guestId),
    );
  }

  async merge(caller: Caller, id: string, duplicateId: string): Promise<Player | Failure> {
    if (!isUuid(duplicateId)) return notFound("player on this club's roster");
    const merged = await allOrNothing(this.database.manager, (manager) =>
      mergePlayers(this.changes, manager, caller, id, duplicateId),
    );
    return failed(merged) ? merged : playerOf(caller, merged);
  }
}
