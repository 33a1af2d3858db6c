import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import type { Caller } from '../guests/caller';
import { ClubRow, PlayerRow } from './clubs.entities';
import { clubOf, playerOf, type Club, type Player } from './clubs.shapes';

@Injectable()
export class Clubs {
  constructor(private readonly database: Database) {}

  async get(caller: Caller, id: string): Promise<Club> {
    return clubOf(caller, await this.database.manager.findOneByOrFail(ClubRow, { id }));
  }

  async player(caller: Caller, id: string): Promise<Player> {
    return playerOf(caller, await this.database.manager.findOneByOrFail(PlayerRow, { id }));
  }
}
