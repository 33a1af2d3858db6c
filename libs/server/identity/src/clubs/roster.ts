import { Injectable } from '@nestjs/common';
import { nameKey } from '@sandtable/competition';
import {
  allOrNothing,
  alphabetically,
  conflict,
  connectionOf,
  Database,
  failed,
  forbidden,
  ifEdited,
  notFound,
  USUAL_PAGE_SIZE,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type SearchPage,
} from '@sandtable/server-platform';
import { Not, type EntityManager } from 'typeorm';
import type { Caller } from '../callers/caller';
import { callerFor } from '../credentials/find-callers';
import { LiveAccess } from '../credentials/live-access';
import { IdentityHooks } from '../hooks/identity-hooks';
import { audit, mention } from './audit';
import { addPlayers, findWithClubLocked, nameTaken } from './club-store';
import { MembershipRow, PlayerRow } from './clubs.entities';
import { editablePlayer, playerOf, type Player, type PlayerDetails } from './clubs.shapes';
import { deleteUnusedPlayer, ensurePlace } from './joining';
import { mayManage, roleIn } from '../callers/roles';

@Injectable()
export class Roster {
  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
    private readonly hooks: IdentityHooks,
  ) {}

  async get(caller: Caller, id: string): Promise<Player> {
    return playerOf(caller, await this.database.manager.findOneByOrFail(PlayerRow, { id }));
  }

  async list(
    caller: Caller,
    clubId: string,
    { first = USUAL_PAGE_SIZE, after = '', search = '' }: SearchPage,
  ): Promise<Connection<Player>> {
    const rows = await this.database.manager
      .createQueryBuilder(PlayerRow, 'player')
      .where('club_id = :clubId AND strpos(name_key, :search) > 0')
      .andWhere(`${alphabetically('name_key')} > ${alphabetically('CAST(:after AS text)')}`)
      .setParameters({ clubId, after, search: nameKey(search) })
      .orderBy(alphabetically('name_key'))
      .limit(first + 1)
      .getMany();
    const edges = rows.slice(0, first).map((row) => ({ cursor: row.nameKey, node: playerOf(caller, row) }));
    return connectionOf(edges, { hasPreviousPage: after !== '', hasNextPage: rows.length > first });
  }

  add(caller: Caller, clubId: string, details: PlayerDetails): Promise<Player | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const rows = await addPlayers(manager, clubId, [details]);
      if (failed(rows)) return rows;
      const [row] = rows as [PlayerRow];
      const summary = `Put ${mention(row.id)} on the roster.`;
      await audit(manager, { clubId, actor: caller, action: 'player-added', summary });
      return playerOf(caller, row);
    });
  }

  update(caller: Caller, id: string, details: PlayerDetails, expected: Expected): Promise<Player | Failure> {
    return this.change(id, async (manager, row) => {
      const edited = ifEdited("This player's details", editablePlayer(row), expected);
      if (edited) return edited;
      const { clubId } = row;
      const { name, homeClub = row.homeClub, startingRating = row.startingRating } = details;
      const changes = { name, nameKey: nameKey(name), homeClub, startingRating };
      if (await manager.existsBy(PlayerRow, { clubId, nameKey: changes.nameKey, id: Not(id) }))
        return nameTaken(name);
      await manager.update(PlayerRow, { id }, changes);
      if (name !== row.name) await this.hooks.battles.renameSeats(manager, clubId, row.name, name);
      const rating =
        startingRating === row.startingRating
          ? ''
          : ` The starting rating is now ${startingRating ?? 'unset'}.`;
      const summary = `Changed the details of ${mention(id)}.${rating}`;
      await audit(manager, { clubId, actor: caller, action: 'player-changed', summary });
      return playerOf(caller, { ...row, ...changes });
    });
  }

  remove(caller: Caller, id: string): Promise<Deleted | Failure> {
    return this.change(id, async (manager, { clubId, guestId, name }) => {
      if (guestId && (await manager.existsBy(MembershipRow, { clubId, guestId })))
        return conflict('is-a-member', `${name} is a member. Remove the member first.`);
      if (!(await deleteUnusedPlayer(manager, id))) {
        return conflict(
          'has-played',
          `${name} has been in a competition or a friendly, and stays on the roster.`,
        );
      }
      await audit(manager, {
        clubId,
        actor: caller,
        action: 'player-removed',
        summary: 'Took a player off the roster.',
      });
      return { id };
    });
  }

  /** For a place that the wrong person claimed. They stay a member, with a new place. */
  async release(caller: Caller, id: string): Promise<Player | Failure> {
    const released = await this.change(id, async (manager, row) => {
      const { clubId, guestId } = row;
      if (!guestId) return conflict('not-claimed', 'Nobody has claimed this place.');
      const role = roleIn(await callerFor(manager, guestId), clubId);
      if (role && !mayManage(caller, clubId, role)) {
        return forbidden('not-an-owner', 'Only an owner can release the place of an organiser or an owner.');
      }
      await manager.update(PlayerRow, { id }, { guestId: null });
      const summary = `Released the place of ${mention(id)}, which ${mention(guestId)} had claimed.`;
      await audit(manager, { clubId, actor: caller, action: 'place-released', summary });
      return (role && (await ensurePlace(manager, clubId, guestId))) ?? row;
    });
    if (failed(released)) return released;
    await this.live.recheck(released.guestId ?? undefined);
    return playerOf(caller, { ...released, guestId: null });
  }

  private change<Result>(
    id: string,
    work: (manager: EntityManager, row: PlayerRow) => Promise<Result | Failure>,
  ): Promise<Result | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const row = await findWithClubLocked(manager, PlayerRow, id);
      return row ? work(manager, row) : notFound('player');
    });
  }
}
