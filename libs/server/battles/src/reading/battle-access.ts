import { createParamDecorator, Injectable, type ExecutionContext, type PipeTransform } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import { checkedQueryOf, failed, problemOf } from '@sandtable/server-platform';
import type { FastifyRequest } from 'fastify';
import type { Access } from '../access/access';
import type { Reading } from '../access/access.shapes';
import { Battles } from './battles.service';

interface BattleRequest {
  caller: Caller;
  id: string;
  reading: Reading;
}

const RequestedBattle = createParamDecorator((_data: unknown, context: ExecutionContext): BattleRequest => {
  const { caller, params } = context.switchToHttp().getRequest<FastifyRequest<{ Params: { id: string } }>>();
  return { caller, id: params.id, reading: checkedQueryOf(context) as Reading };
});

@Injectable()
class AccessPipe implements PipeTransform {
  constructor(private readonly battles: Battles) {}

  async transform({ caller, id, reading }: BattleRequest): Promise<Access> {
    const access = await this.battles.read(caller, id, reading, (allowed) => allowed);
    if (failed(access)) throw problemOf(access);
    return access;
  }
}

/** In a controller: the caller's access to the battle `:id`, by the `key` and `viewer` of the route's query. */
export function BattleAccess(): ParameterDecorator {
  return RequestedBattle(AccessPipe);
}
