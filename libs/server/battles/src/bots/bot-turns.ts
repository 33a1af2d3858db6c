import { finishesWithin, JobQueue, KeyedQueue } from '@sandtable/server-platform';
import { hasOnlyBots, shareOfBattle, type LogRef } from '../rules/rule-runner';

/** After this long a move is waiting for a worker thread, and another may begin. */
const TURN_MS = 100;

/**
 * Battles between bots would use all the main thread's and the database's time that they were given. So each
 * creator's make one move at a time, and only a few creators' move at once.
 */
export class BotTurns {
  private readonly creators = new KeyedQueue();
  private readonly turns = new JobQueue({ jobs: 1000, atOnce: 2 });

  async run(log: LogRef, move: () => Promise<void>): Promise<void> {
    if (!hasOnlyBots(log)) return move();
    const share = shareOfBattle(log);
    await this.creators.run(share.owners[0] as string, async () => {
      let moving: Promise<void> | undefined;
      await this.turns.inTurn("The bot's move", share, () => finishesWithin(TURN_MS, (moving = move())));
      await moving;
    });
  }

  close(): Promise<void> {
    return this.turns.close();
  }
}
