import { Module } from '@nestjs/common';
import { CompetitionCoreModule, RoundsModule, SetupModule } from '@sandtable/server-competitions';
import { Demo } from './demo';

@Module({ imports: [CompetitionCoreModule, SetupModule, RoundsModule], providers: [Demo] })
export class DemoModule {}
