import { Module } from '@nestjs/common';
import { BattleAccessModule } from '../../../battles/src/access/access.module';
import { SeatsModule } from '../../../battles/src/seats/seats.module';
import { BattleStoreModule } from '../../../battles/src/store/store.module';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { CompetitionCoreModule } from '../core/core.module';
import { CredentialsModule } from '../../../identity/src/credentials/credentials.module';
import { KeyedSeats } from './keyed-seats';
import { keysGraphql } from './keys.graphql';
import { KeysResolver } from './keys.resolver';
import { CompetitionKeys } from './keys.service';

@Module({
  imports: [BattleAccessModule, BattleStoreModule, CompetitionCoreModule, CredentialsModule, SeatsModule],
  providers: [CompetitionKeys, KeyedSeats, KeysResolver],
  exports: [KeyedSeats],
})
@GraphqlSchema(keysGraphql)
export class KeysModule {}
