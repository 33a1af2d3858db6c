import { Module } from '@nestjs/common';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { Timekeeper } from './timekeeper';

/** Calling time on a battle. It owns the table `owed_time_call`. */
@Module({
  imports: [BattleStoreModule, RefereeModule],
  providers: [Timekeeper],
  exports: [Timekeeper],
})
export class ClocksModule {}
