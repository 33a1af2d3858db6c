import { Injectable } from '@nestjs/common';
import { Members, personId, playerOf, type Caller, type Player } from '@sandtable/server-identity';
import {
  allOrNothing,
  Database,
  failed,
  isUuid,
  notFound,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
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
