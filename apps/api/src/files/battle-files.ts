import { Injectable } from '@nestjs/common';
import {
  seatSchema,
  verifySteps,
  writeBattleFile,
  type Annex,
  type BattleFile,
  type Entry,
} from '@sandtable/battle';
import { z } from 'zod';
import { ownAccess, type Access } from '../battles/access';
import { BattleStore, type BattleRecord } from '../battles/battle-store';
import { Battles } from '../battles/battles.service';
import { conflict, failed, invalidFile, type Failure } from '../common/failures';
import { givingWay } from '../common/giving-way';
import { KeyedQueue } from '../common/keyed-queue';
import { RateLimits } from '../common/rate-limits';
import { newToken } from '../common/secrets';
import { Database } from '../database/database';
import { guestOf, type Caller } from '../guests/caller';
import { EntryStore } from '../log/entry-store';
import { ReasonRow } from '../log/reason.entity';
import { Settings } from '../settings';
import type { Exported, Imported } from './files.shapes';
import { readInSteps } from './read-in-steps';

const ENTRIES_PER_READ = 500;
const reasonsSchema = z.array(z.object({ seq: z.int(), text: z.string().max(1000) })).catch([]);

/** The annex is outside the chain, so whatever in it does not fit the log is left out. */
function reasonsIn({ annex, entries }: BattleFile): { seq: number; text: string }[] {
  const reasons = reasonsSchema
    .parse(annex['reasons'])
    .filter(({ seq }) => entries[seq - 1]?.seat === 'umpire');
  return [...new Map(reasons.map((reason) => [reason.seq, reason])).values()];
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

  async export({ record }: Access): Promise<Exported | Failure> {
    if (record.progress.phase !== 'closed') {
      return conflict('not-closed', 'A battle can be exported once it is over: its file holds every secret.');
    }
    const entries: Entry[] = [];
    while (entries.length < record.seq) {
      entries.push(
        ...(await this.entries.between(record.id, entries.length, entries.length + ENTRIES_PER_READ)),
      );
    }
    return {
      name: `${record.terms.scenario.id}-${entries.at(-1)?.hash.slice(0, 8)}.json`,
      text: writeBattleFile(entries, await this.annexOf(record)),
    };
  }

  async import(caller: Caller, text: string): Promise<Imported | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    await this.rates.spend('imports', caller);
    return this.imports.run('', async () => {
      const file = await givingWay(readInSteps(text));
      if (!file.ok) return invalidFile('battleFile', file.problems);
      const { entries, annex } = file.value;
      const verified = await givingWay(verifySteps(this.settings.rulesets, entries));
      if (!verified.ok) return invalidFile('battleFile', [{ path: [], message: verified.message }]);

      const { ruleset, battle, serverDice, declaredDice, decisionsChecked } = verified;
      const record = await this.store.insert({
        ...{ ruleset, entries, battle, creatorId: guest.id, imported: true, botPace: 0 },
        // It rolls no more dice; this keys only its spectator link.
        secret: newToken(),
        reasons: reasonsIn(file.value),
        seats: seatSchema.options
          .filter((seat) => seat !== 'umpire' || battle.seats.umpire)
          .map((seat) => ({ seat, claimed: true, importedName: annex.players?.[seat] ?? null })),
      });
      const details = this.battles.detailsOf(ownAccess(caller, record));
      return { battle: details, finalHash: battle.hash, serverDice, declaredDice, decisionsChecked };
    });
  }

  /** Chat is left out: spectators can export, and it was never theirs to read. */
  private async annexOf({ id, seats }: BattleRecord): Promise<Annex> {
    const reasons = await this.database.manager.find(ReasonRow, {
      where: { battleId: id },
      order: { seq: 'ASC' },
    });
    return {
      players: Object.fromEntries(
        seats.flatMap(({ seat, name, bot }) => (name ? [[seat, bot ? `${name} bot` : name]] : [])),
      ),
      reasons: reasons.map(({ seq, text }) => ({ seq, text })),
    };
  }
}
