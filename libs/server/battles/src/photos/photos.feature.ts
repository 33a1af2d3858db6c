import type { Feature } from '../../../platform/src/common/feature';
import { photosData } from './photo-store';
import { PhotosController } from './photos.controller';
import { photosGraphql } from './photos.graphql';
import { PhotosResolver } from './photos.resolver';
import { Photos } from './photos.service';

export const photosFeature: Feature = {
  controllers: [PhotosController],
  providers: [Photos, PhotosResolver],
  graphql: [photosGraphql],
  personalData: [photosData],
};
