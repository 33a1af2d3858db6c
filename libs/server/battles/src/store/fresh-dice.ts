import { restoringEntry, timeLostTo, type Entry } from '@sandtable/battle';
import { batchesOf, newDiceSecret } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { writeAppends } from './append';
import { DAMAGED } from './chain-check';
import type { Progress } from '../rules/progress';

interface LiveBattle extends Pick<Entry, 'seq' | 'at' | 'hash' | 'waitingFor'> {
  id: string;
  secret: string;
  progress: Progress;
  dueAt: Date | null;
}

const LIVE_BATTLES = `
  SELECT id, coalesce(dice_secret, secret) AS secret, progress, due_at AS "dueAt",
    seq, at::float8, hash, waiting_for AS "waitingFor"
  FROM battle CROSS JOIN LATERAL
    (SELECT * FROM entry WHERE battle_id = battle.id ORDER BY seq DESC LIMIT 1) AS latest
  WHERE progress->>'phase' <> 'closed' AND ruleset NOT LIKE '${DAMAGED}%'`;

/**
 * Gives every live battle a new secret, by an entry, in the transaction of a restore. A battle that closed after
 * the backup has published its old one, and whoever saw a lost roll would know it when the order is given again.
 * The entry also ends the offers of taken seats, which may have been contested or cancelled since the backup.
 */
export async function giveFreshDice(manager: EntityManager, backedUpAt: number): Promise<void> {
  const now = Date.now();
  await manager.query('UPDATE seat SET offer = NULL, invitation_hash = NULL WHERE offer IS NOT NULL');
  for (const batch of batchesOf(await manager.query<LiveBattle[]>(LIVE_BATTLES))) {
    const secrets = batch.map(newDiceSecret);
    const appends = batch.map(({ id, secret: formerSecret, progress, dueAt, ...last }, index) => {
      const order = { type: 'Restore', backedUpAt, formerSecret } as const;
      const listing = {
        progress: { ...progress, offeredSeats: undefined },
        dueAt: dueAt && new Date(dueAt.getTime() + timeLostTo(order, last.at, now)),
      };
      return { battleId: id, listing, entries: [restoringEntry(last, order, secrets[index] as string, now)] };
    });
    await writeAppends(manager, appends);
    await manager.query(
      'UPDATE battle SET dice_secret = ($2::text[])[array_position($1::uuid[], id)] WHERE id = ANY($1)',
      [batch.map(({ id }) => id), secrets],
    );
  }
}
