import { Module } from '@nestjs/common';
import { RulesModule } from '../rules/rules.module';
import { BattleStoreModule } from '../store/store.module';
import { Feeds } from './feeds';
import { Referee } from './referee';
import { States } from './states';

/** Judges orders, folds the log into states, and wakes those who follow it. */
@Module({
  imports: [BattleStoreModule, RulesModule],
  providers: [Feeds, Referee, States],
  exports: [Feeds, Referee, States],
})
export class RefereeModule {}
