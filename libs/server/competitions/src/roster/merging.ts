import { renameSeats } from '@sandtable/server-battles';
import {
  audit,
  lockClub,
  mayManage,
  MembershipRow,
  mention,
  mergePlayerRows,
  PlayerRow,
  type Caller,
} from '@sandtable/server-identity';
import { conflict, forbidden, notFound, type Failure } from '@sandtable/server-platform';
import { In, type EntityManager } from 'typeorm';
import { passOnList } from '../army-lists/army-lists.data';
import type { CompetitionChanges } from '../core/competition-changes';
import { drop } from '../entry/entrants';
import { passFriendlies } from '../friendlies/friendly-store';
import type { Done } from '../model/change';
import { CompetitionRow, EntrantRow } from '../model/competitions.entities';
import { WaitingRow } from '../model/waiting.entities';
import { loadCompetition } from '../store/loading';
import { lockCompetitionsWith, storeChange } from './entries';
import { IS_ENTRANT } from '../model/pairs';

const personOf = ({ guestId, formerGuestId }: PlayerRow): string | null => guestId ?? formerGuestId ?? null;

async function obstacleTo(
  manager: EntityManager,
  caller: Caller,
  kept: PlayerRow,
  duplicate: PlayerRow,
): Promise<Done> {
  if (kept.id === duplicate.id) return conflict('same-player', 'Choose two different players.');
  if (personOf(kept) && personOf(duplicate) && personOf(kept) !== personOf(duplicate)) {
    return conflict('two-accounts', `${kept.name} and ${duplicate.name} belong to different accounts.`);
  }
  const guestId = kept.guestId ?? duplicate.guestId;
  const member = guestId && (await manager.findOneBy(MembershipRow, { clubId: kept.clubId, guestId }));
  return member && !mayManage(caller, kept.clubId, member.role)
    ? forbidden('not-an-owner', 'Only an owner can merge the place of an organiser or an owner.')
    : undefined;
}

/** Where both places are entered, one entry goes. After pairing, that would change other people's games. */
async function leaveOneEntry(
  changes: CompetitionChanges,
  manager: EntityManager,
  caller: Caller,
  kept: PlayerRow,
  duplicate: PlayerRow,
): Promise<Done> {
  const shared = await manager.query<{ id: string }[]>(
    `SELECT competition_id AS id FROM entrant JOIN player ON ${IS_ENTRANT}
     WHERE player.id IN ($1, $2) GROUP BY 1 HAVING count(*) = 2`,
    [kept.id, duplicate.id],
  );
  for (const { id } of shared) {
    const competition = await loadCompetition(manager, id);
    const [own, other] = [kept, duplicate].map((row) =>
      competition?.entrants.find((each) => each.playerId === row.id || each.partnerId === row.id),
    );
    if (!competition || !own || !other) continue;
    if (competition.rounds.length > 0) {
      return conflict(
        'both-entered',
        `Both are players in ${competition.record.name}, which has been paired.`,
      );
    }
    if (own.partner || other.partner) {
      return conflict(
        'both-entered',
        `Both are players in ${competition.record.name}. Take one of them out of their pair, or out of it, first.`,
      );
    }
    const spare = own.dropped ? own : other;
    await passOnList(manager, spare, spare === own ? other : own);
    // Before any pairing, dropping removes an entry, unless it is marked as dropped already.
    spare.dropped = false;
    const refusal = await storeChange(changes, manager, caller, competition, drop(spare.id));
    if (refusal) return refusal;
  }
  return undefined;
}

/** One place takes another's results and account, and the other goes. Roll the transaction back if it fails. */
export async function mergePlayers(
  changes: CompetitionChanges,
  manager: EntityManager,
  caller: Caller,
  id: string,
  duplicateId: string,
): Promise<PlayerRow | Failure> {
  const found = await manager.findOneBy(PlayerRow, { id });
  if (!found) return notFound('player');
  const { clubId } = found;
  const entered = await lockCompetitionsWith(manager, 'competition.club_id = $1 AND player.id IN ($2, $3)', [
    clubId,
    id,
    duplicateId,
  ]);
  await lockClub(manager, clubId);
  const kept = await manager.findOneBy(PlayerRow, { id });
  const duplicate = await manager.findOneBy(PlayerRow, { id: duplicateId, clubId });
  if (!kept || !duplicate) return notFound("player on this club's roster");
  const obstacle =
    (await obstacleTo(manager, caller, kept, duplicate)) ??
    (await leaveOneEntry(changes, manager, caller, kept, duplicate)) ??
    (await passFriendlies(manager, duplicate, kept));
  if (obstacle) return obstacle;

  await manager.update(EntrantRow, { playerId: duplicateId }, { playerId: id });
  await manager.update(EntrantRow, { partnerId: duplicateId }, { partnerId: id });
  await manager.update(WaitingRow, { playerId: duplicateId }, { playerId: id });
  await manager.increment(CompetitionRow, { id: In(entered) }, 'version', 1);
  const merged = await mergePlayerRows(manager, kept, duplicate);
  await renameSeats(manager, clubId, duplicate.name, kept.name);
  const summary = `Merged a second place on the roster into that of ${mention(kept.id)}.`;
  await audit(manager, { clubId, actor: caller, action: 'players-merged', summary });
  return merged;
}
