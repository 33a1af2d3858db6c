import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { audit } from '../../../identity/src/clubs/audit';
import { allOrNothing } from '../../../platform/src/common/all-or-nothing';
import { failed, notFound, type Failure } from '../../../platform/src/common/failures';
import { Database } from '../../../platform/src/database/database';
import type { Caller } from '../../../identity/src/guests/caller';
import { admit } from '../keys/admitting';
import { GameBattles } from '../results/game-battles';
import { viewerIn, type Visit } from '../visit';
import type { Change } from './change';
import { CompetitionNotices } from './competition-notices';
import { loadSheet, lockCompetition } from './loading';
import { keepPlacings } from './placings';
import { saveSheet, snapshotOf, type Snapshot } from './saving';
import type { Sheet } from './sheet';
import { Versions } from './versions';

/** The only way to change a competition. It checks no permission. */
@Injectable()
export class Changes {
  constructor(
    private readonly database: Database,
    private readonly battles: GameBattles,
    private readonly versions: Versions,
    private readonly notices: CompetitionNotices,
  ) {}

  async apply(
    id: string,
    caller: Caller | null,
    change: Change,
    key?: Visit['key'],
  ): Promise<Sheet | Failure> {
    const changed = await allOrNothing(this.database.manager, async (manager) => {
      await lockCompetition(manager, id);
      const sheet = await loadSheet(manager, id);
      if (!sheet) return notFound('competition');
      const before = snapshotOf(sheet);
      const viewer = viewerIn(sheet, caller, await admit(manager, { id, key }));
      // A name whose link is in use is not to be had from the hall.
      if (viewer.me && viewer.admission?.link === 'entrant') viewer.me.keyTaken = true;
      return (await change(sheet, manager, viewer)) ?? this.store(manager, sheet, caller, before);
    });
    if (failed(changed)) return changed;
    await this.battles.followUp(changed);
    this.versions.announce(id);
    return changed;
  }

  /** Stores a sheet with its lines of the audit trail and its notices. A new one has no snapshot. */
  async store(manager: EntityManager, sheet: Sheet, actor: Caller | null, before?: Snapshot): Promise<Sheet> {
    keepPlacings(sheet);
    await saveSheet(manager, sheet, before);
    const { id: subjectId, clubId } = sheet.head;
    await audit(
      manager,
      sheet.notes.map((note) => ({ ...note, clubId, subjectId, actor })),
    );
    await this.notices.publish(manager, sheet);
    return sheet;
  }
}
