import { Global, Module } from '@nestjs/common';
import { CandidatesController } from './candidates.controller';
import { CandidateOrders } from './candidates.service';

@Global()
@Module({
  controllers: [CandidatesController],
  providers: [CandidateOrders],
  exports: [CandidateOrders],
})
export class CandidatesModule {}
