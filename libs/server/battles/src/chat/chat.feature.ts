import type { Feature } from '../../../platform/src/common/feature';
import { ChatController } from './chat.controller';
import { chatData } from './chat.data';
import { chatGraphql } from './chat.graphql';
import { ChatResolver } from './chat.resolver';
import { Chat } from './chat.service';

export const chatFeature: Feature = {
  controllers: [ChatController],
  providers: [Chat, ChatResolver],
  graphql: [chatGraphql],
  personalData: [chatData],
};
