import { Module } from '@nestjs/common';
import { BattleCreationModule, ClocksModule, ScenariosModule } from '@sandtable/server-battles';
import { QuotasModule } from '@sandtable/server-identity';
import { GameBattles } from './game-battles';

@Module({
  imports: [BattleCreationModule, ClocksModule, QuotasModule, ScenariosModule],
  providers: [GameBattles],
  exports: [GameBattles],
})
export class GameBattlesModule {}
