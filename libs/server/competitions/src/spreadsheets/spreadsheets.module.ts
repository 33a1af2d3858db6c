import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { ClubExports } from './club-file/club-exports';
import { ClubImports } from './club-file/club-imports';
import { TableExports } from './exports/table-exports';
import { SheetImports } from './imports/sheet-imports';
import { SpreadsheetsController } from './spreadsheets.controller';
import { spreadsheetsGraphql } from './spreadsheets.graphql';
import { SpreadsheetsResolver } from './spreadsheets.resolver';

@Global()
@Module({
  controllers: [SpreadsheetsController],
  providers: [SheetImports, TableExports, ClubImports, ClubExports, SpreadsheetsResolver],
  exports: [SheetImports, TableExports, ClubImports, ClubExports],
})
@GraphqlSchema(spreadsheetsGraphql)
export class SpreadsheetsModule {}
