import { Module } from '@nestjs/common';
import { BattleFilesModule, BattleStoreModule } from '@sandtable/server-battles';
import { QuotasModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CompetitionCoreModule } from '../core/core.module';
import { ClubExports } from './club-file/club-exports';
import { ClubImports } from './club-file/club-imports';
import { TableExports } from './exports/table-exports';
import { SheetImports } from './imports/sheet-imports';
import { SpreadsheetsController } from './spreadsheets.controller';
import { spreadsheetsGraphql } from './spreadsheets.graphql';
import { SpreadsheetsResolver } from './spreadsheets.resolver';

@Module({
  imports: [BattleFilesModule, BattleStoreModule, CompetitionCoreModule, QuotasModule],
  controllers: [SpreadsheetsController],
  providers: [ClubExports, ClubImports, SheetImports, TableExports, SpreadsheetsResolver],
})
@GraphqlSchema(spreadsheetsGraphql)
export class SpreadsheetsModule {}
