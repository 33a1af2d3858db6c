import { Module } from '@nestjs/common';
import { CompetitionCoreModule } from '../../../../libs/server/competitions/src/core/core.module';
import { RoundsModule } from '../../../../libs/server/competitions/src/rounds/rounds.module';
import { SetupModule } from '../../../../libs/server/competitions/src/setup/setup.module';
import { Demo } from './demo';

@Module({ imports: [CompetitionCoreModule, SetupModule, RoundsModule], providers: [Demo] })
export class DemoModule {}
