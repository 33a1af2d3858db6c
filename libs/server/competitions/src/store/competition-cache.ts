import { Injectable } from '@nestjs/common';
import { bytesOf, Cache, Database, isUuid, KeyedQueue } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { LoadedCompetition } from '../model/loaded-competition';
import { caughtUp, isUpToDate, writesSince, type Moment } from './catching-up';
import { groundsAfter, newGrounds, type Grounds } from './grounds';
import { atOneMoment, loadCompetition } from './loading';

/** A competition that all of a process's readers share. It holds every secret, so show it only through a view. */
export interface SharedCompetition {
  competition: LoadedCompetition;
  grounds: Grounds;
}

interface Held extends SharedCompetition {
  moment: Moment;
  bytes: number;
}

/** Room for what is worked out from the rows and kept beside them. */
const WITH_WORKINGS = 2;

function listsOf({
  record,
  entrants,
  rounds,
  games,
  teams,
  matches,
  waiting,
}: LoadedCompetition): object[][] {
  return [[record], entrants, rounds, games, teams, matches, waiting];
}

/** Freezes the rows that are new, and gives their bytes less those of the rows that they replace. */
function takeIn(competition: LoadedCompetition, old?: LoadedCompetition): number {
  const before = old ? listsOf(old) : [];
  let bytes = 0;
  for (const [index, rows] of listsOf(competition).entries()) {
    const earlier = before[index] ?? [];
    if (rows === earlier) continue;
    for (let at = 0; at < Math.max(rows.length, earlier.length); at++)
      if (rows[at] !== earlier[at]) bytes += bytesOf(Object.freeze(rows[at])) - bytesOf(earlier[at]);
  }
  competition.isShared = true;
  return bytes;
}

/** Keeps the competitions that are in use. Each use asks the database what has been written since the last. */
@Injectable()
export class CompetitionCache {
  private readonly held = new Cache<Held>('competitions');
  private readonly turns = new KeyedQueue();

  constructor(private readonly database: Database) {}

  /** As it is now. Not for use in a transaction. */
  async current(id: string): Promise<SharedCompetition | undefined> {
    if (!isUuid(id)) return undefined;
    const { manager } = this.database;
    const known = this.held.get(id.toLowerCase());
    if (known && (await this.isCurrent(known))) return known;
    // When a whole hall asks at once, the first catches up for the others.
    return this.turns.run(id, async () => {
      const newer = this.held.get(id.toLowerCase());
      if (newer && newer !== known && (await this.isCurrent(newer))) return newer;
      return atOneMoment(manager, (reader) => this.currentIn(reader, id));
    });
  }

  /** At this version or a later one. It asks the database only if it has neither. */
  async atLeast(id: string, version: number): Promise<SharedCompetition | undefined> {
    const recent = (): Held | undefined =>
      [this.held.get(id)].find((held) => held && held.competition.record.version >= version);
    return (
      recent() ??
      this.turns.run(
        id,
        async () => recent() ?? atOneMoment(this.database.manager, (reader) => this.currentIn(reader, id)),
      )
    );
  }

  /** For a transaction that has written nothing yet, and has either locked the competition or reads at one moment. */
  async currentIn(manager: EntityManager, id: string): Promise<SharedCompetition | undefined> {
    if (!isUuid(id)) return undefined;
    const key = id.toLowerCase();
    const known = this.held.get(key);
    const writes = await writesSince(manager, id, known?.moment);
    if (!writes) return void this.held.delete(key);
    const { moment } = writes;
    const old = known?.moment.serverStart === moment.serverStart ? known : undefined;
    if (old && isUpToDate(old.competition, writes)) return old;
    const competition = await (old
      ? caughtUp(manager, old.competition, writes)
      : loadCompetition(manager, id));
    if (!competition) return undefined;
    const bytes = (old?.bytes ?? 0) + takeIn(competition, old?.competition);
    const grounds = old ? groundsAfter(old.grounds, old.competition, competition) : newGrounds();
    const held = { competition, grounds, moment, bytes };
    this.held.set(key, held, bytes * WITH_WORKINGS);
    return held;
  }

  private async isCurrent(held: Held): Promise<boolean> {
    const writes = await writesSince(this.database.manager, held.competition.record.id, held.moment);
    return writes?.moment.serverStart === held.moment.serverStart && isUpToDate(held.competition, writes);
  }
}
