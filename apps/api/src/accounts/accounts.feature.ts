import { Query, Resolver } from '@nestjs/graphql';
import { In } from 'typeorm';
import { ClubRow } from '../clubs/clubs.entities';
import { clubOf } from '../clubs/clubs.shapes';
import { clubsOf } from '../clubs/roles';
import type { Feature } from '../common/feature';
import { Database } from '../database/database';
import type { Caller } from '../guests/caller';
import { Who } from '../http/who';
import { Allow, anyone } from '../permissions';
import { accountSchema, type Account } from './accounts.shapes';

@Resolver()
class AccountsResolver {
  constructor(private readonly database: Database) {}

  @Allow(anyone)
  @Query()
  async myAccount(@Who() caller: Caller): Promise<Account | undefined> {
    if (!caller.account) return undefined;
    const rows = await this.database.manager.findBy(ClubRow, { id: In(clubsOf(caller)) });
    return {
      ...caller.account,
      name: caller.guest?.name ?? null,
      clubs: rows.map((row) => clubOf(caller, row)),
    };
  }
}

export const accountsFeature: Feature = {
  controllers: [],
  providers: [AccountsResolver],
  graphql: [
    {
      outputs: [accountSchema],
      inputs: [],
      sdl: 'extend type Query { "The caller\'s account." myAccount: Account }',
    },
  ],
};
