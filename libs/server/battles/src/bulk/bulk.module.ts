import { Module } from '@nestjs/common';
import { BattleFilesModule } from '../battle-files/battle-files.module';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { BulkExports } from './bulk-exports';
import { BulkController } from './bulk.controller';

/** Streamed exports of many battles at once. */
@Module({
  imports: [BattleFilesModule, BattleReadingModule, BattleStoreModule],
  controllers: [BulkController],
  providers: [BulkExports],
})
export class BulkModule {}
