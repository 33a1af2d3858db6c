import { Module } from '@nestjs/common';
import { HooksModule } from '@sandtable/server-identity';
import { RefereeModule } from '../referee/referee.module';
import { SeatsModule } from '../seats/seats.module';
import { BattleStoreModule } from '../store/store.module';
import { BattlesForIdentity } from './battles-for-identity';

/** Answers the identity library's hooks. */
@Module({
  imports: [BattleStoreModule, HooksModule, RefereeModule, SeatsModule],
  providers: [BattlesForIdentity],
})
export class BattlesForIdentityModule {}
