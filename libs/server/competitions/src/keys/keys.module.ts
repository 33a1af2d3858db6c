import { Module } from '@nestjs/common';
import { BattleReadingModule, BattleStoreModule, SeatsModule } from '@sandtable/server-battles';
import { CredentialsModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { KeyedSeats } from './keyed-seats';
import { keysGraphql } from './keys.graphql';
import { KeysResolver } from './keys.resolver';
import { CompetitionKeys } from './keys.service';

@Module({
  imports: [BattleReadingModule, BattleStoreModule, CompetitionCoreModule, CredentialsModule, SeatsModule],
  providers: [CompetitionKeys, KeyedSeats, KeysResolver],
  exports: [KeyedSeats],
})
@GraphqlSchema(keysGraphql)
export class KeysModule {}
