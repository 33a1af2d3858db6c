import { Module } from '@nestjs/common';
import { ClocksModule } from '../../../battles/src/clocks/clocks.module';
import { BattleCreationModule } from '../../../battles/src/creation/creation.module';
import { ScenariosModule } from '../../../battles/src/scenarios/scenarios.module';
import { QuotasModule } from '../../../identity/src/quotas/quotas.module';
import { GameBattles } from './game-battles';

@Module({
  imports: [BattleCreationModule, ClocksModule, QuotasModule, ScenariosModule],
  providers: [GameBattles],
  exports: [GameBattles],
})
export class GameBattlesModule {}
