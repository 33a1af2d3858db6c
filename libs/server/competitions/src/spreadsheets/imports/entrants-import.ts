import { PlayerRow } from '@sandtable/server-identity';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { nameKey } from '@sandtable/competition';
import { planPlayers, type PlayerLine, type PlayersPlan } from '@sandtable/competition/sheets';
import type { EntityManager } from 'typeorm';
import { enterPlayers } from '../../entry/entering';
import { bringBack, changeEntrant, drop } from '../../entry/entrants';
import type { Done } from '../../model/change';
import type { EntrantRecord, LoadedCompetition } from '../../model/loaded-competition';
import type { Viewer } from '../../model/viewer';
import type { Rated } from '../../ratings/club-ratings';
import { hasProblems, type Attempt } from './sheet-report';

export interface ImportTarget {
  competition: LoadedCompetition;
  manager: EntityManager;
  viewer: Viewer;
}

function setDropped(
  { competition, manager, viewer }: ImportTarget,
  player: EntrantRecord,
  dropped: boolean,
): Done | Promise<Done> {
  // Before play `drop` takes them off the list, and the same sheet would then add them again.
  if (dropped && competition.rounds.length === 0) return void (player.dropped = true);
  return (dropped ? drop : bringBack)(player.id)(competition, manager, viewer);
}

/** Makes each change as an organiser would by hand. A refusal becomes the problem of its row. */
async function changeAll(target: ImportTarget, { rows, changed }: PlayersPlan<EntrantRecord>): Promise<void> {
  const changedRows = rows.filter(({ action }) => action === 'change');
  for (const [index, { player, facts }] of changed.entries()) {
    const { dropped, ...details } = facts;
    const refusal =
      changeEntrant(target.competition, player.id, details) ??
      (dropped === undefined ? undefined : await setDropped(target, player, dropped));
    if (refusal) Object.assign(changedRows[index] ?? {}, { action: 'problem', detail: refusal.message });
    if (index % 20 === 19) await nextTurn();
  }
}

export async function importEntrants(
  target: ImportTarget,
  lines: PlayerLine[],
  rated: Rated,
): Promise<Attempt> {
  const { competition, manager } = target;
  const { clubId, settings } = competition.record;
  const roster = await manager.find(PlayerRow, { select: { name: true }, where: { clubId } });
  const plan = planPlayers(competition.entrants, lines, { roster, sideNames: settings.sideNames });
  const { rows, added } = plan;
  await changeAll(target, plan);
  if (hasProblems({ rows }) || added.length === 0) return { rows };

  const entries = added.map(({ name, facts: { dropped, ...details } }) => ({ name, ...details }));
  const refusal = await enterPlayers(manager, competition, entries, rated);
  // They stay on the list, since results that are still to be imported may name them.
  const gone = new Set(added.filter(({ facts }) => facts.dropped).map(({ name }) => nameKey(name)));
  for (const entrant of competition.entrants) if (gone.has(nameKey(entrant.name))) entrant.dropped = true;
  return { rows, problem: refusal?.message };
}
