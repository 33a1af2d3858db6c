import { Injectable } from '@nestjs/common';
import { counted } from '@sandtable/battle';
import { nameKey } from '@sandtable/competition';
import { audit, findWithClubLocked, lockClub, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  notFound,
  Settings,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ClubGameRow } from '../model/club-game.entities';
import {
  GAME_LIMITS,
  type ClubGame,
  type ClubGameDetails,
  type ClubGameList,
} from '../model/club-game.shapes';
import { CompetitionRow } from '../model/competitions.entities';
import { FriendlyRow } from '../model/friendly.entities';
import { gamesOfClub } from '../store/game-lookup';
import { raiseVersion } from '../store/saving';

@Injectable()
export class ClubGames {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
  ) {}

  async list(clubId: string): Promise<ClubGameList> {
    return { games: await gamesOfClub(this.database.manager, this.settings, clubId) };
  }

  create(caller: Caller, clubId: string, details: ClubGameDetails): Promise<ClubGame | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      await lockClub(manager, clubId);
      if ((await manager.countBy(ClubGameRow, { clubId })) >= GAME_LIMITS.games) {
        return conflict('too-many-games', `The limit is ${GAME_LIMITS.games} games of a club's own.`);
      }
      const blank = { id: randomUUID(), clubId, name: '', sides: [], factions: [] };
      const summary = `Added the game "${details.name}".`;
      await audit(manager, { clubId, actor: caller, action: 'game-added', summary });
      return this.save(manager, blank, details);
    });
  }

  /** Its competitions keep the sides that they were planned with, and entrants their factions. */
  async update(caller: Caller, id: string, details: ClubGameDetails): Promise<ClubGame | Failure> {
    const game = await this.change(id, async (manager, row) => {
      const summary = `Changed the game "${details.name}".`;
      await audit(manager, { clubId: row.clubId, actor: caller, action: 'game-changed', summary });
      return this.save(manager, row, details);
    });
    if (failed(game)) return game;
    // So that open pages read it again. A competition is locked before its club, so this comes afterwards.
    const { manager } = this.database;
    for (const each of await manager.find(CompetitionRow, { where: { ruleset: id }, select: { id: true } }))
      await raiseVersion(manager, each.id);
    return game;
  }

  remove(caller: Caller, id: string): Promise<Deleted | Failure> {
    return this.change(id, async (manager, { clubId, name }) => {
      // Deleting first waits for any plan that is being saved with it.
      await manager.delete(ClubGameRow, { id });
      const uses = await manager.countBy(CompetitionRow, { clubId, ruleset: id });
      if (uses > 0) {
        return conflict(
          'game-in-use',
          `${name} is the game of ${counted(uses, 'competition')}, so it stays.`,
        );
      }
      await manager.delete(FriendlyRow, { clubId, ruleset: id, outcome: 'notPlayed' });
      if (await manager.existsBy(FriendlyRow, { clubId, ruleset: id }))
        return conflict('game-in-use', `Members have friendlies in ${name}, so it stays.`);
      const summary = `Removed the game "${name}".`;
      await audit(manager, { clubId, actor: caller, action: 'game-removed', summary });
      return { id };
    });
  }

  private async save(
    manager: EntityManager,
    { id, clubId, ...present }: ClubGameRow,
    { name, sides = present.sides, factions = present.factions }: ClubGameDetails,
  ): Promise<ClubGame | Failure> {
    const games = await gamesOfClub(manager, this.settings, clubId);
    const namesake = games.find((each) => each.id !== id && nameKey(each.name) === nameKey(name));
    if (namesake) return conflict('name-taken', `The club already has a game called "${namesake.name}".`);
    await manager.upsert(ClubGameRow, { id, clubId, name, sides, factions }, ['id']);
    return { id, name, sides, factions, isRefereed: false };
  }

  private change<Result>(
    id: string,
    work: (manager: EntityManager, row: ClubGameRow) => Promise<Result | Failure>,
  ): Promise<Result | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      const row = await findWithClubLocked(manager, ClubGameRow, id);
      return row ? work(manager, row) : notFound('game');
    });
  }
}
