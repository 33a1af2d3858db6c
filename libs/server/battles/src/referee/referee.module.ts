import { Module } from '@nestjs/common';
import { RuleRunner } from '../rules/rule-runner';
import { BattleStoreModule } from '../store/store.module';
import { Feeds } from './feeds';
import { Referee } from './referee';
import { States } from './states';

/** Runs a game's rules, judges orders, folds the log into states, and wakes those who follow it. */
@Module({
  imports: [BattleStoreModule],
  providers: [Feeds, Referee, RuleRunner, States],
  exports: [Feeds, Referee, RuleRunner, States],
})
export class RefereeModule {}
