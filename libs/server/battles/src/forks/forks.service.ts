import { Injectable } from '@nestjs/common';
import { isRefusal } from '@sandtable/battle';
import type { Caller } from '@sandtable/server-identity';
import { conflict, refused, shareOf, Workers, type Failure } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { BattleCreation } from '../creation/battle-creation';
import { Battles } from '../reading/battles.service';
import type { CreatedBattle } from '../creation/creation.shapes';
import type { Reading } from '../access/access.shapes';
import { checkMoment } from '../attachments/attachments';
import { EntryStore } from '../store/entry-store';
import type { Opening } from '../creation/battle-opening';
import { logTextOf } from '../store/log-text';
import type { ForkBattle } from './forks.shapes';
import { startForkJob } from './fork-start';

@Injectable()
export class Forks {
  constructor(
    private readonly battles: Battles,
    private readonly creation: BattleCreation,
    private readonly entries: EntryStore,
    private readonly workers: Workers,
  ) {}

  fork(
    caller: Caller,
    battleId: string,
    reading: Reading,
    input: ForkBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.battles.read(caller, battleId, reading, (access) =>
      this.creation.createFrom(caller, input, () => this.prepare(access, input, reading.key ?? null)),
    );
  }

  private async prepare(
    { record, caller }: Access,
    { seq, dice, clock }: ForkBattle,
    key: string | null,
  ): Promise<Pick<Opening, 'ruleset' | 'setup' | 'fork'> | Failure> {
    const { id, ruleset, progress } = record;
    if (progress.phase !== 'closed') {
      return conflict('not-closed', 'A battle can be forked once it is over: a fork would show its secrets.');
    }
    checkMoment(record, seq);
    const fork = await this.workers.runWith(startForkJob, shareOf(caller), async () => ({
      dice,
      clock,
      log: await logTextOf(this.entries, { id, ruleset, seq }),
    }));
    if (isRefusal(fork)) return refused(fork);
    const { setup, start, moment } = fork;
    const parent = { battleId: id, key, moment, seq: start.parentSeq, hash: start.parentHash };
    return { ruleset, setup, fork: { start, parent } };
  }
}
