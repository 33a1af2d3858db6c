import { Injectable } from '@nestjs/common';
import { fightingHeader, type FightingTable } from '@sandtable/review';
import { callerNow, type Caller } from '@sandtable/server-identity';
import {
  Database,
  failed,
  problemOf,
  RateLimits,
  shareOf,
  Workers,
  type Failure,
} from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { BattleFiles } from '../battle-files/battle-files';
import { BattleFilters } from '../reading/battle-filters';
import { Battles } from '../reading/battles.service';
import type { BattleConditions, BattleRecord } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { logTextOf } from '../store/log-text';
import type { BulkQuery, FilesQuery } from './bulk.shapes';
import { fightingLinesJob } from './fighting-job';

const BATTLES_PER_READ = 50;

type Parts = AsyncGenerator<string>;

function orThrow<Value>(outcome: Value | Failure): Value {
  if (failed(outcome)) throw problemOf(outcome);
  return outcome;
}

/** A club's closed battles, newest first, one battle to a part. */
@Injectable()
export class BulkExports {
  constructor(
    private readonly database: Database,
    private readonly battles: Battles,
    private readonly filters: BattleFilters,
    private readonly files: BattleFiles,
    private readonly entries: EntryStore,
    private readonly workers: Workers,
    private readonly rates: RateLimits,
  ) {}

  async battleFiles(caller: Caller, clubId: string, { photos, ...query }: FilesQuery): Promise<Parts> {
    return this.parts(caller, clubId, await this.begin(caller, query), '', async (access) => {
      const { text } = orThrow(await this.files.export(access, { photos }));
      // JSON escapes every newline inside a string.
      return `${text.replaceAll('\n', '')}\n`;
    });
  }

  async table(caller: Caller, clubId: string, table: FightingTable, query: BulkQuery): Promise<Parts> {
    return this.parts(
      caller,
      clubId,
      await this.begin(caller, query),
      fightingHeader(table),
      ({ record, caller: reader }) => {
        const { id, ruleset, terms, updatedAt, seats } = record;
        const battle = {
          id,
          game: ruleset.id,
          scenario: terms.scenario.name,
          closedAt: updatedAt,
          players: Object.fromEntries(seats.map(({ seat, name, bot }) => [seat, bot ? `${name} bot` : name])),
        };
        return this.workers.runWith(fightingLinesJob, shareOf(reader), async () => ({
          table,
          battle,
          log: await logTextOf(this.entries, record),
        }));
      },
    );
  }

  /** All that can be refused with a status of its own. */
  private async begin(caller: Caller, query: BulkQuery): Promise<BattleConditions> {
    await this.rates.spend('reports', caller);
    return this.filters.conditionsOf(caller, { ...query, phase: 'closed' });
  }

  private async *parts(
    caller: Caller,
    clubId: string,
    conditions: BattleConditions,
    header: string,
    write: (access: Access) => Promise<string>,
  ): Parts {
    yield header;
    let page: BattleRecord[] = [];
    do {
      page = await this.battles.recordsOfClub(caller, clubId, page.at(-1), BATTLES_PER_READ, conditions);
      for (const { id } of page) {
        // The reader sets the pace, so their token, their role or the battle's sharing may have changed.
        const reader = orThrow(await callerNow(this.database.manager, caller));
        const part = await this.battles.read(reader, id, {}, write);
        yield failed(part) ? '' : part;
      }
    } while (page.length === BATTLES_PER_READ);
  }
}
