import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { Scheduler } from './scheduler';

/** Acts when a bot's turn or a clock's end is due. */
@Module({
  imports: [BattleStoreModule, BotsModule, RefereeModule],
  providers: [Scheduler],
})
export class SchedulerModule {}
