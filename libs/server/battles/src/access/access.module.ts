import { Global, Module } from '@nestjs/common';
import { PlatformModule } from '../../../platform/src/platform.module';
import { RevocableKeys } from './revocable-keys';

/** Who may read a battle, and from which seat. */
@Global()
@Module({
  imports: [PlatformModule],
  providers: [RevocableKeys],
  exports: [RevocableKeys],
})
export class BattleAccessModule {}
