import { Module } from '@nestjs/common';
import { PlayModule } from '../play/play.module';
import { RefereeModule } from '../referee/referee.module';
import { RulesModule } from '../rules/rules.module';
import { CandidatesController } from './candidates.controller';
import { CandidateOrders } from './candidates.service';

/** Legal orders, for other people's bots. */
@Module({
  imports: [PlayModule, RefereeModule, RulesModule],
  controllers: [CandidatesController],
  providers: [CandidateOrders],
})
export class CandidatesModule {}
