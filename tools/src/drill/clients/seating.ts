import type { Ruleset } from '@sandtable/battle';
import type { Field } from './field';
import { Table } from './table';
import type { Visitor } from './visitor';

/** Seats two people by an invitation. That is not safe to repeat, so it is done before the faults begin. */
export async function seatBoth(
  field: Field,
  players: Record<'blue' | 'red', Visitor>,
  ruleset: Ruleset,
  terms: object,
): Promise<Table> {
  const { battle, invitations } = await players.blue.rest<{
    battle: { id: string };
    invitations: [{ token: string }];
  }>('/battles', { ...terms, blue: { holder: 'me' }, red: { holder: 'invitation' } });
  await players.red.rest(`/invitations/${invitations[0].token}/claim`, {});
  return new Table(field, battle.id, players, { ruleset });
}
