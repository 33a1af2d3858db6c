import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { PhotosController } from './photos.controller';
import { photosGraphql } from './photos.graphql';
import { PhotosResolver } from './photos.resolver';
import { Photos } from './photos.service';

/** Photos of moments of a battle. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule],
  controllers: [PhotosController],
  providers: [Photos, PhotosResolver],
})
@GraphqlSchema(photosGraphql)
export class PhotosModule {}
