import { Injectable } from '@nestjs/common';
import { guestOf, type Caller } from '@sandtable/server-identity';
import {
  conflict,
  Database,
  failed,
  invalidFile,
  RateLimits,
  shareOf,
  Workers,
  type Failure,
} from '@sandtable/server-platform';
import { logTextOf } from '../store/log-text';
import { ownAccess, type Access } from '../access/access';
import { filedNotes } from '../notes/note-store';
import { filedPhotos } from '../photos/photo-store';
import { Battles } from '../reading/battles.service';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { reasonsOf } from '../store/reasons';
import { BattleImporter, type HiddenImport } from './battle-importer';
import { writeFileJob, type BattleFileContents } from './file-writing';
import type { Exported, ExportQuery, Imported, KeepQuery } from './files.shapes';
import { checkBattleFileJob, type CheckedBattleFile } from './file-reading';

@Injectable()
export class BattleFiles {
  constructor(
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly entries: EntryStore,
    private readonly battles: Battles,
    private readonly rates: RateLimits,
    private readonly workers: Workers,
    private readonly importer: BattleImporter,
  ) {}

  /** The caller has checked that the battle is closed. Chat is left out: spectators can export, and it was never theirs. */
  async contentsOf(
    record: BattleRecord,
    { photos = true }: Pick<ExportQuery, 'photos'>,
  ): Promise<BattleFileContents> {
    const { manager } = this.database;
    const { id, seats } = record;
    const annex = {
      players: Object.fromEntries(
        seats.flatMap(({ seat, name, bot }) => (name ? [[seat, bot ? `${name} bot` : name]] : [])),
      ),
      reasons: await reasonsOf(manager, id),
      notes: await filedNotes(manager, id),
      photos: photos ? await filedPhotos(manager, id) : [],
    };
    return { annex, log: await logTextOf(this.entries, record) };
  }

  async export({ record, caller }: Access, query: ExportQuery): Promise<Exported | Failure> {
    const { terms, progress } = record;
    if (progress.phase !== 'closed') {
      return conflict('not-closed', 'A battle can be exported once it is over: its file holds every secret.');
    }
    const written = await this.workers.runWith(writeFileJob, shareOf(caller), () =>
      this.contentsOf(record, query),
    );
    return { name: `${terms.scenario.id}-${progress.finalHash?.slice(0, 8)}.json`, ...written };
  }

  async import(
    caller: Caller,
    file: string | Uint8Array,
    { unlessKept }: KeepQuery,
  ): Promise<Imported | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('imports', caller);
    const checked = await this.workers.run(checkBattleFileJob, shareOf(caller), file);
    if (!checked.ok) return invalidFile('battleFile', checked.problems);

    const kept = unlessKept ? await this.store.importOf(guest.id, checked.value.digest) : undefined;
    const record = kept ?? (await this.keep(checked.value, guest.id));
    const battle = this.battles.detailsOf(ownAccess(caller, record));
    return { ...checked.value.findings, alreadyKept: kept !== undefined, battle };
  }

  private async keep(file: CheckedBattleFile, guestId: string): Promise<BattleRecord> {
    const id = await this.importer.import([file], guestId, async (battles) => {
      const [stored] = battles as [HiddenImport];
      await this.importer.reveal(this.database.manager, stored);
      return stored.id;
    });
    return (await this.store.find(id)) as BattleRecord;
  }
}
