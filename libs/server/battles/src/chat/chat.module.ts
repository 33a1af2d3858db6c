import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { ChatController } from './chat.controller';
import { chatGraphql } from './chat.graphql';
import { ChatResolver } from './chat.resolver';
import { Chat } from './chat.service';

/** Messages between the seats. */
@Module({
  imports: [BattleReadingModule, RefereeModule],
  controllers: [ChatController],
  providers: [Chat, ChatResolver],
})
@GraphqlSchema(chatGraphql)
export class ChatModule {}
