import { nameKey } from '@sandtable/competition';
import { planPlayers, type PlayerLine, type PlayersPlan } from '@sandtable/competition/sheets';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { PlayerRow } from '../../../../identity/src/clubs/clubs.entities';
import { enterPlayers, type Rated } from '../../entry/entering';
import { bringBack, changeEntrant, drop } from '../../entry/entrants';
import type { Done } from '../../store/change';
import type { EntrantRecord, Sheet } from '../../store/sheet';
import type { Viewer } from '../../visit';
import { hasProblems, type Attempt } from './sheet-report';

export interface InHand {
  sheet: Sheet;
  manager: EntityManager;
  viewer: Viewer;
}

function setDropped(
  { sheet, manager, viewer }: InHand,
  player: EntrantRecord,
  dropped: boolean,
): Done | Promise<Done> {
  // Before play `drop` takes them off the list, and the same sheet would then add them again.
  if (dropped && sheet.rounds.length === 0) return void (player.dropped = true);
  return (dropped ? drop : bringBack)(player.id)(sheet, manager, viewer);
}

/** Makes each change as an organiser would by hand. A refusal becomes the problem of its row. */
async function changeAll(inHand: InHand, { rows, changed }: PlayersPlan<EntrantRecord>): Promise<void> {
  const changedRows = rows.filter(({ action }) => action === 'change');
  for (const [index, { player, facts }] of changed.entries()) {
    const { dropped, ...details } = facts;
    const refusal =
      changeEntrant(inHand.sheet, player.id, details) ??
      (dropped === undefined ? undefined : await setDropped(inHand, player, dropped));
    if (refusal) Object.assign(changedRows[index] ?? {}, { action: 'problem', detail: refusal.message });
    if (index % 20 === 19) await nextTurn();
  }
}

export async function importEntrants(inHand: InHand, lines: PlayerLine[], rated: Rated): Promise<Attempt> {
  const { sheet, manager } = inHand;
  const { clubId, settings } = sheet.head;
  const roster = await manager.find(PlayerRow, { select: { name: true }, where: { clubId } });
  const plan = planPlayers(sheet.entrants, lines, { roster, sideNames: settings.sideNames });
  const { rows, added } = plan;
  await changeAll(inHand, plan);
  if (hasProblems({ rows }) || added.length === 0) return { rows };

  const entries = added.map(({ name, facts: { dropped, ...details } }) => ({ name, ...details }));
  const refusal = await enterPlayers(manager, sheet, entries, rated);
  // They stay on the list, since results that are still to be imported may name them.
  const gone = new Set(added.filter(({ facts }) => facts.dropped).map(({ name }) => nameKey(name)));
  for (const entrant of sheet.entrants) if (gone.has(nameKey(entrant.name))) entrant.dropped = true;
  return { rows, problem: refusal?.message };
}
