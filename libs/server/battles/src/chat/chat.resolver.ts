import { Args, Mutation, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  AS_IT_COMES,
  CheckedArgs,
  CheckedInput,
  failed,
  numberedPageSchema,
  resumeSchema,
  streamOf,
  type Connection,
  type Failure,
  type NumberedPage,
  type Resume,
} from '@sandtable/server-platform';
import { ACCESS, type OpenedBattle } from '../reading/battles.service';
import { battleSeat } from '../access/battle-permissions';
import { Chat } from './chat.service';
import { sendMessageSchema, type ChatMessage, type SendMessage } from './chat.shapes';

@Resolver('Battle')
export class ChatResolver {
  constructor(private readonly messages: Chat) {}

  @ResolveField()
  async chat(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(numberedPageSchema) page: NumberedPage,
  ): Promise<Connection<ChatMessage> | null> {
    const found = await this.messages.page(battle[ACCESS], page);
    return failed(found) ? null : found;
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Mutation()
  sendMessage(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedInput(sendMessageSchema) input: SendMessage,
  ): Promise<ChatMessage | Failure> {
    return this.messages.send(caller, id, input);
  }

  @Allow(battleSeat(), { scope: 'play' })
  @Subscription('chatMessages', AS_IT_COMES)
  async chatMessages(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(resumeSchema) resume: Resume,
  ): Promise<AsyncIterable<ChatMessage | Failure>> {
    return streamOf(await this.messages.follow(caller, id, resume));
  }
}
