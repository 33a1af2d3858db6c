import { Module } from '@nestjs/common';
import { RefereeModule } from '../referee/referee.module';
import { RulesModule } from '../rules/rules.module';
import { BotPlayer } from './bot-player';

/** The server's own bots. */
@Module({
  imports: [RefereeModule, RulesModule],
  providers: [BotPlayer],
  exports: [BotPlayer],
})
export class BotsModule {}
