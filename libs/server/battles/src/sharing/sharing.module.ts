import { Module } from '@nestjs/common';
import { CredentialsModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { SharingController } from './sharing.controller';
import { sharingGraphql } from './sharing.graphql';
import { SharingResolver } from './sharing.resolver';
import { BattleSharingService } from './sharing.service';

/** Who may watch a battle: its visibility, its club and its spectator link. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, CredentialsModule],
  controllers: [SharingController],
  providers: [BattleSharingService, SharingResolver],
})
@GraphqlSchema(sharingGraphql)
export class BattleSharingModule {}
