import { Controller, Param, Res } from '@nestjs/common';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  EventStreams,
  numberedPageSchema,
  Operation,
  resumeSchema,
  type Connection,
  type Failure,
  type NumberedPage,
  type Resume,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Access } from '../access/access';
import { battleSeat } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
import { Chat } from './chat.service';
import {
  chatConnectionSchema,
  chatMessageSchema,
  sendMessageSchema,
  type ChatMessage,
  type SendMessage,
} from './chat.shapes';

@Controller()
export class ChatController {
  constructor(
    private readonly messages: Chat,
    private readonly streams: EventStreams,
  ) {}

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('GET /api/v1/battles/:id/chat', "The seats' chat, oldest first.", {
    query: numberedPageSchema,
    answer: chatConnectionSchema,
  })
  chat(
    @BattleAccess() access: Access,
    @CheckedQuery() page: NumberedPage,
  ): Promise<Connection<ChatMessage> | Failure> {
    return this.messages.page(access, page);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/chat', 'Writes to the other seats.', {
    body: sendMessageSchema,
    answer: chatMessageSchema,
    status: 201,
  })
  sendMessage(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() input: SendMessage,
  ): Promise<ChatMessage | Failure> {
    return this.messages.send(caller, id, input);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('GET /api/v1/battles/:id/chat/updates', 'Every message after `after`, once and in order.', {
    query: resumeSchema,
    answer: chatMessageSchema,
    isStream: true,
  })
  async chatMessages(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() resume: Resume,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.streams.send(reply, await this.messages.follow(caller, id, resume), ({ seq }) => seq);
  }
}
