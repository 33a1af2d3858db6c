import type { Ruleset } from '@sandtable/battle';
import type { System } from './system';
import { PlayedBattle } from './played-battle';
import type { RetryingClient } from './retrying-client';

/** Seats two people by an invitation. That is not safe to repeat, so it is done before the faults begin. */
export async function seatBoth(
  system: System,
  players: Record<'blue' | 'red', RetryingClient>,
  ruleset: Ruleset,
  terms: object,
): Promise<PlayedBattle> {
  const { battle, invitations } = await players.blue.rest<{
    battle: { id: string };
    invitations: [{ token: string }];
  }>('/battles', { ...terms, blue: { holder: 'me' }, red: { holder: 'invitation' } });
  await players.red.rest(`/invitations/${invitations[0].token}/claim`, {});
  return new PlayedBattle(system, battle.id, players, { ruleset });
}
