import { Global, Module } from '@nestjs/common';
import { PlatformModule } from '../../../platform/src/platform.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { Timekeeper } from './timekeeper';

/** Calling time on a battle. It owns the table `owed_time_call`. */
@Global()
@Module({
  imports: [BattleStoreModule, PlatformModule, RefereeModule],
  providers: [Timekeeper],
  exports: [Timekeeper],
})
export class ClocksModule {}
