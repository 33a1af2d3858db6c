import type { Annex } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import type { BattleRecord } from '../battles/battle-store';
import { ReasonRow } from '../event-store/reason.entities';
import { filedNotes } from '../notes/note-store';

/** All of a closed battle's annex but its photos. Chat is left out: spectators can export, and it was never theirs. */
export async function annexOf(manager: EntityManager, { id, seats }: BattleRecord): Promise<Annex> {
  const reasons = await manager.find(ReasonRow, { where: { battleId: id }, order: { seq: 'ASC' } });
  return {
    players: Object.fromEntries(
      seats.flatMap(({ seat, name, bot }) => (name ? [[seat, bot ? `${name} bot` : name]] : [])),
    ),
    reasons: reasons.map(({ seq, text }) => ({ seq, text })),
    notes: await filedNotes(manager, id),
  };
}
