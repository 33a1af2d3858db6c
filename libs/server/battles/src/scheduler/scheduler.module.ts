import { Module } from '@nestjs/common';
import { BotPlayer } from '../bots/bot-player';
import { Timekeeper } from '../clocks/timekeeper';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { Scheduler } from './scheduler';

/** Acts when a bot's turn or a clock's end is due, and calls time. Owns the table `owed_time_call`. */
@Module({
  imports: [BattleStoreModule, RefereeModule],
  providers: [BotPlayer, Scheduler, Timekeeper],
  exports: [Timekeeper],
})
export class SchedulerModule {}
