import { Controller, Res } from '@nestjs/common';
import { Operation } from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyAccount, anyPerson } from '../permissions';
import { accountSchema, type Account } from './accounts.shapes';
import { OwnAccount } from './own-account';

@Controller()
export class AccountsController {
  constructor(private readonly own: OwnAccount) {}

  @Allow(anyAccount, { scope: 'read' })
  @Operation('GET /api/v1/me/account', "The caller's account, with its clubs.", {
    answer: accountSchema,
    failures: ['Forbidden'],
  })
  myAccount(@CurrentCaller() caller: Caller): Promise<Account | undefined> {
    return this.own.get(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Operation('GET /api/v1/me/data', 'All that this server keeps about the caller.', {
    answer: { download: ['application/json'] },
    failures: ['Forbidden'],
  })
  async exportMyData(
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { fileName, text } = await this.own.export(caller);
    reply.type('application/json').header('content-disposition', `attachment; filename="${fileName}"`);
    return text;
  }
}
