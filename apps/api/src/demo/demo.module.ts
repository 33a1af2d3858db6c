import { Module } from '@nestjs/common';
import { CompetitionsModule } from '../../../../libs/server/competitions/src/competitions.module';
import { Demo } from './demo';

@Module({ imports: [CompetitionsModule], providers: [Demo] })
export class DemoModule {}
