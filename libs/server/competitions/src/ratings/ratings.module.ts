import { Module } from '@nestjs/common';
import { ClubRatings } from './club-ratings';

@Module({
  providers: [ClubRatings],
  exports: [ClubRatings],
})
export class RatingsModule {}
