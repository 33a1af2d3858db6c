import { Module } from '@nestjs/common';
import { ClubsModule } from '@sandtable/server-identity';
import { CompetitionCoreModule } from '../core/core.module';
import { RosterChanges } from './roster-changes';
import { RosterChangesController } from './roster-changes.controller';
import { RosterChangesResolver } from './roster-changes.resolver';

@Module({
  imports: [ClubsModule, CompetitionCoreModule],
  controllers: [RosterChangesController],
  providers: [RosterChanges, RosterChangesResolver],
})
export class RosterModule {}
