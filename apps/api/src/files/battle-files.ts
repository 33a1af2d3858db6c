import { Injectable } from '@nestjs/common';
import {
  BATTLE_FORMAT,
  readBattleFileSteps,
  replay,
  seatSchema,
  verifySteps,
  type BattleFile,
  type Verified,
} from '@sandtable/battle';
import { ownAccess, type Access } from '../battles/access';
import { BattleStore, type NewBattle } from '../battles/battle-store';
import { Battles } from '../battles/battles.service';
import type { Parent } from '../battles/battles.shapes';
import { conflict, failed, invalidFile, type Failure } from '../common/failures';
import { givingWay } from '../common/giving-way';
import { KeyedQueue } from '../common/keyed-queue';
import { RateLimits } from '../common/rate-limits';
import { newToken } from '../common/secrets';
import { Database } from '../database/database';
import { guestOf, type Caller } from '../guests/caller';
import { EntryStore } from '../log/entry-store';
import { filedPhotos } from '../photos/photo-store';
import { Settings } from '../settings';
import { annexOf, importAnnex, writtenWithin, type WholeFile } from './annex';
import type { Exported, ExportQuery, Imported } from './files.shapes';

function parentIn({ entries }: BattleFile, { ruleset, battle: { branching } }: Verified): Parent | null {
  if (!branching) return null;
  const moment = ruleset.moment(replay(ruleset, entries.slice(0, 1)).position.game);
  return { battleId: null, key: null, seq: branching.parentSeq, hash: branching.parentHash, moment };
}

export function battleFrom(file: BattleFile, verified: Verified, creatorId: string): NewBattle {
  const { ruleset, battle } = verified;
  return {
    ...{ ruleset, battle, creatorId, entries: file.entries, imported: true, botPace: 0 },
    parent: parentIn(file, verified),
    // It rolls no more dice; this keys only its spectator link.
    secret: newToken(),
    seats: seatSchema.options
      .filter((seat) => seat !== 'umpire' || battle.seats.umpire)
      .map((seat) => ({ seat, claimed: true, importedName: file.annex.players?.[seat] ?? null })),
  };
}

@Injectable()
export class BattleFiles {
  /** One import at a time bounds the memory and the share of the processor that imports can take. */
  private readonly imports = new KeyedQueue();

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly store: BattleStore,
    private readonly entries: EntryStore,
    private readonly battles: Battles,
    private readonly rates: RateLimits,
  ) {}

  async fileOf(
    { record }: Access,
    { photos = true }: Pick<ExportQuery, 'photos'>,
  ): Promise<WholeFile | Failure> {
    if (record.progress.phase !== 'closed') {
      return conflict('not-closed', 'A battle can be exported once it is over: its file holds every secret.');
    }
    const { manager } = this.database;
    const entries = await this.entries.upTo(record.id, record.seq);
    const annex = {
      ...(await annexOf(manager, record)),
      photos: photos ? await filedPhotos(manager, record.id) : [],
    };
    return { format: BATTLE_FORMAT, entries, annex };
  }

  async export(access: Access, query: ExportQuery): Promise<Exported | Failure> {
    const file = await this.fileOf(access, query);
    if (failed(file)) return file;
    const { terms, progress } = access.record;
    return { name: `${terms.scenario.id}-${progress.finalHash?.slice(0, 8)}.json`, ...writtenWithin(file) };
  }

  async import(caller: Caller, text: string): Promise<Imported | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('imports', caller);
    return this.imports.run('', async () => {
      const file = await givingWay(readBattleFileSteps(text));
      if (!file.ok) return invalidFile('battleFile', file.problems);
      const verified = await givingWay(verifySteps(this.settings.rulesets, file.value.entries));
      if (!verified.ok) return invalidFile('battleFile', [{ path: [], message: verified.message }]);

      const { battle, serverDice, declaredDice, decisionsChecked } = verified;
      return this.database.manager.transaction(async (manager) => {
        const record = await this.store.insert(manager, battleFrom(file.value, verified, guest.id));
        return {
          ...{ serverDice, declaredDice, decisionsChecked, finalHash: battle.hash },
          battle: this.battles.detailsOf(ownAccess(caller, record)),
          leftOut: await importAnnex(manager, { battleId: record.id, guestId: guest.id }, file.value),
        };
      });
    });
  }
}
