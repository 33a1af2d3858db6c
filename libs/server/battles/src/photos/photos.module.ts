import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { PhotosController } from './photos.controller';
import { photosGraphql } from './photos.graphql';
import { PhotosResolver } from './photos.resolver';
import { Photos } from './photos.service';

@Global()
@Module({
  controllers: [PhotosController],
  providers: [Photos, PhotosResolver],
  exports: [Photos],
})
@GraphqlSchema(photosGraphql)
export class PhotosModule {}
