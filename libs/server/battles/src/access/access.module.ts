import { Global, Module } from '@nestjs/common';
import { RevocableKeys } from './revocable-keys';

/** Who may read a battle, and from which seat. */
@Global()
@Module({
  providers: [RevocableKeys],
  exports: [RevocableKeys],
})
export class BattleAccessModule {}
