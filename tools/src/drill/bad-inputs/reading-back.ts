import { RULESETS } from '@sandtable/api/testing';
import { canonical, check, problemInWords, readBattleFile, verify, viewOf } from '@sandtable/battle';
import type { Ruleset } from '@sandtable/battle';
import type { BattleState } from '@sandtable/server-battles/testing';
import type { User } from '../user/user';

/** A position that does not fit its own schema would break every typed client. */
export function checkView(ruleset: Ruleset, { game }: Pick<BattleState, 'game'>): void {
  const checked = check(ruleset.schemas.view, game);
  if (!checked.ok) throw new Error(`the position breaks its schema: ${checked.problems.map(problemInWords)}`);
}

/** The file verifies, and replays to the position that the server shows. */
export function checkBattleFile(text: string, shown: Pick<BattleState, 'game'>): void {
  const file = readBattleFile(text);
  if (!file.ok) throw new Error(`the stored battle is unreadable: ${file.problems.map(problemInWords)}`);
  const verified = verify(RULESETS, file.value.entries);
  if (!verified.ok) throw new Error(`the stored battle does not verify: ${verified.message}`);
  checkView(verified.ruleset, shown);
  if (canonical(viewOf(verified.ruleset, verified.battle, 'umpire').game) !== canonical(shown.game))
    throw new Error('the stored battle replays to another position');
}

export async function readBattleBack(user: User, id: string): Promise<void> {
  const file = await user.download(`/battles/${id}/file`);
  checkBattleFile(file.toString(), await user.rest(`GET /battles/${id}/state`));
  for (const part of ['timeline?last=500', 'story', 'report', 'notes', 'photos'])
    await user.download(`/battles/${id}/${part}`);
}

/** Everything in a club can be read, and can be carried to another server. */
export async function readClubBack(owner: User, club: string): Promise<void> {
  for (const table of ['roster', 'ratings', 'winRates', 'audit'])
    await owner.download(`/clubs/${club}/tables/${table}`);
  const { edges } = await owner.rest<{ edges: { node: { id: string } }[] }>(`GET /competitions?club=${club}`);
  for (const { node } of edges) {
    for (const part of ['', '/calendar.ics', '/tables/results', '/tables/standings'])
      await owner.download(`/competitions/${node.id}${part}`);
  }
  const copy = await owner.rest<{ id: string }>(
    'POST /club-imports',
    await owner.download(`/clubs/${club}/file`),
  );
  await deleteClub(owner, copy.id);
}

/** So that none of its deadlines changes a table in a later round. */
export async function deleteClub(owner: User, id: string): Promise<void> {
  const { name } = await owner.rest<{ name: string }>(`GET /clubs/${id}`);
  await owner.ask('deleteClub', { id, name });
}
