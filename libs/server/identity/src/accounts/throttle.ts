// Counts that all processes share, in the table `throttle`.
import type { EntityManager } from 'typeorm';

export interface Counter {
  key: string;
  most: number;
  ms: number;
}

/** Adds one to each in turn, and stops at the first that is full. It then says how long to wait, in words. */
export async function waitAfterCounting(
  manager: EntityManager,
  counters: Counter[],
): Promise<string | undefined> {
  for (const { key, most, ms } of counters) {
    const now = new Date();
    const [{ attempts, until }] = await manager.query<[{ attempts: number; until: Date }]>(
      `INSERT INTO throttle AS old VALUES ($1, 1, $3) ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN old.expires_at > $2 THEN least(old.attempts, $4) + 1 ELSE 1 END,
         expires_at = CASE WHEN old.expires_at > $2 THEN old.expires_at ELSE $3 END
       RETURNING attempts, expires_at AS until`,
      [key, now, new Date(now.getTime() + ms), most],
    );
    if (attempts <= most) continue;
    const minutes = Math.ceil((until.getTime() - now.getTime()) / 60_000);
    if (minutes > 120) return `${Math.ceil(minutes / 60)} hours`;
    return minutes === 1 ? 'a minute' : `${minutes} minutes`;
  }
  return undefined;
}
