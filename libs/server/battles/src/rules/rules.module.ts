import { Module } from '@nestjs/common';
import { RuleRunner } from './rule-runner';

/** Runs a game's rules within limits of time, on the main thread or a worker. */
@Module({
  providers: [RuleRunner],
  exports: [RuleRunner],
})
export class RulesModule {}
