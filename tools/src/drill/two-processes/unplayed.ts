import { RULESETS } from '@sandtable/api/testing';
import { verify, type Entry } from '@sandtable/battle';
import { until } from '@sandtable/test-kit';
import type { System } from '../clients/system';
import { PATIENCE_SECONDS } from '../clients/played-battle';
import type { RetryingClient } from '../clients/retrying-client';

/** For a battle that nobody played. It must close all the same. */
export async function verifyUnplayed({ tally }: System, reader: RetryingClient, id: string): Promise<void> {
  const isClosed = async (): Promise<boolean> =>
    (await reader.rest<{ phase: string }>(`/battles/${id}`)).phase === 'closed';
  await until(isClosed, `the unplayed battle ${id} to close`, PATIENCE_SECONDS);
  const { entries } = await reader.rest<{ entries: Entry[] }>(`/battles/${id}/file`);
  tally.check(verify(RULESETS, entries).ok, `Battle ${id} does not verify.`);
  tally.count('chains verified of unplayed battles');
}

/** The drill creates battles with no idempotency key, so a repeated request can leave a spare battle. */
export async function closeSpares(system: System, host: RetryingClient, played: string[]): Promise<void> {
  const { edges } = await host.rest<{ edges: { node: { id: string } }[] }>('/battles?first=500');
  for (const { node } of edges.filter(({ node }) => !played.includes(node.id))) {
    const body = { order: { type: 'Concede' }, seat: 'blue', idempotencyKey: 'spare' };
    await host.send({ path: `/api/v1/battles/${node.id}/orders`, body });
    await verifyUnplayed(system, host, node.id);
  }
}

export async function expectAllVerified({ postgres, tally }: System): Promise<void> {
  const stored = (await postgres.query('SELECT 1 FROM battle')).length;
  const verified = Object.entries(tally.counts)
    .filter(([name]) => name.startsWith('chains verified'))
    .reduce((sum, [, count]) => sum + count, 0);
  tally.check(stored === verified, `The database holds ${stored} battles, and ${verified} were verified.`);
}
