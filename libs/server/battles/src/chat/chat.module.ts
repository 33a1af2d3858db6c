import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { ChatController } from './chat.controller';
import { chatGraphql } from './chat.graphql';
import { ChatResolver } from './chat.resolver';
import { Chat } from './chat.service';

@Global()
@Module({
  controllers: [ChatController],
  providers: [Chat, ChatResolver],
  exports: [Chat],
})
@GraphqlSchema(chatGraphql)
export class ChatModule {}
