import type { Feature } from '../../../platform/src/common/feature';
import { ClubExports } from './club-file/club-exports';
import { ClubImports } from './club-file/club-imports';
import { TableExports } from './exports/table-exports';
import { SheetImports } from './imports/sheet-imports';
import { SpreadsheetsController } from './spreadsheets.controller';
import { spreadsheetsGraphql } from './spreadsheets.graphql';
import { SpreadsheetsResolver } from './spreadsheets.resolver';

export const spreadsheetsFeature: Feature = {
  controllers: [SpreadsheetsController],
  providers: [SheetImports, TableExports, ClubImports, ClubExports, SpreadsheetsResolver],
  graphql: [spreadsheetsGraphql],
};
