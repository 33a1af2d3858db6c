import { Injectable } from '@nestjs/common';
import { ownAccess, type Access } from '../battles/access';
import { BattleStore, type BattleRecord } from '../battles/battle-store';
import { Battles } from '../battles/battles.service';
import { conflict, failed, invalidFile, type Failure } from '../../../platform/src/common/failures';
import { RateLimits } from '../../../platform/src/common/rate-limits';
import { Database } from '../../../platform/src/database/database';
import { guestOf, type Caller } from '../../../identity/src/guests/caller';
import { shareOf } from '../../../identity/src/guests/share';
import { EntryStore } from '../event-store/entry-store';
import { filedPhotos } from '../photos/photo-store';
import { logTextOf } from '../../../platform/src/workers/parcels';
import { Workshop } from '../../../platform/src/workers/workshop';
import { annexOf } from './annex';
import { Arrivals, type Landed } from './arrivals';
import type { Filing } from './file-writing';
import type { Exported, ExportQuery, Imported } from './files.shapes';

@Injectable()
export class BattleFiles {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly entries: EntryStore,
    private readonly battles: Battles,
    private readonly rates: RateLimits,
    private readonly workshop: Workshop,
    private readonly arrivals: Arrivals,
  ) {}

  /** The caller has checked that the battle is closed. */
  async filingOf(record: BattleRecord, { photos = true }: Pick<ExportQuery, 'photos'>): Promise<Filing> {
    const { manager } = this.database;
    const annex = {
      ...(await annexOf(manager, record)),
      photos: photos ? await filedPhotos(manager, record.id) : [],
    };
    return { annex, log: await logTextOf(this.entries, record) };
  }

  async export({ record, caller }: Access, query: ExportQuery): Promise<Exported | Failure> {
    const { terms, progress } = record;
    if (progress.phase !== 'closed') {
      return conflict('not-closed', 'A battle can be exported once it is over: its file holds every secret.');
    }
    const written = await this.workshop.runWith('writeFile', shareOf(caller), () =>
      this.filingOf(record, query),
    );
    return { name: `${terms.scenario.id}-${progress.finalHash?.slice(0, 8)}.json`, ...written };
  }

  async import(caller: Caller, file: string | Uint8Array): Promise<Imported | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('imports', caller);
    const arrival = await this.workshop.run('readArrival', shareOf(caller), file);
    if (!arrival.ok) return invalidFile('battleFile', arrival.problems);

    const id = await this.arrivals.import([arrival.value], guest.id, async (battles) => {
      const [landed] = battles as [Landed];
      await this.arrivals.reveal(this.database.manager, landed);
      return landed.id;
    });
    const record = (await this.store.find(id)) as BattleRecord;
    return { ...arrival.value.findings, battle: this.battles.detailsOf(ownAccess(caller, record)) };
  }
}
