import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { getNamedType, isUnionType, OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import { of, type Observable } from 'rxjs';
import { BattleStore } from '../battles/battle-store';
import type { Failure } from '../common/failures';
import { Database } from '../database/database';
import type { GraphqlContext } from '../graphql/context';
import { streamOf } from '../graphql/streams';
import { problemOf, specOf } from '../rest/operation';
import { permissionsOf, type Attempt, type Permission } from './allow';

type Asking = Pick<Attempt, 'caller' | 'args'>;

function askingIn(context: ExecutionContext): Asking {
  if (context.getType() !== 'http') {
    const [, args, { caller }] = context.getArgs<[unknown, Attempt['args'], GraphqlContext]>();
    return { caller, args };
  }
  const { caller, query, params, body } = context.switchToHttp().getRequest<FastifyRequest>();
  // Only the parameters that the route declares: another could name a thing that the handler does not use.
  const declared = Object.keys(specOf(context.getHandler())?.query?.shape ?? {});
  const given = Object.entries(query as object).filter(([name]) => declared.includes(name));
  return { caller, args: { ...Object.fromEntries(given), ...(params as object), input: body } };
}

/** In GraphQL a refusal is a member of the result's union, where that has room for it. */
function answerTo(context: ExecutionContext, refusal: Failure): unknown {
  const info = context.getType() === 'http' ? undefined : context.getArgByIndex<GraphQLResolveInfo>(3);
  const type = getNamedType(info?.returnType);
  if (!isUnionType(type) || !type.getTypes().some(({ name }) => name === refusal.kind)) {
    throw problemOf(refusal);
  }
  return info?.operation.operation === OperationTypeNode.SUBSCRIPTION ? streamOf(refusal) : refusal;
}

/** Enforces `@Allow`. It is an interceptor because Nest's guards can only throw, and a refusal is a result. */
@Injectable()
export class PermissionGuard implements NestInterceptor {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const permissions = permissionsOf(context.getHandler());
    const refusal = permissions && (await this.refusalOf(permissions, askingIn(context)));
    return refusal ? of(answerTo(context, refusal)) : next.handle();
  }

  private async refusalOf(permissions: Permission[], asking: Asking): Promise<Failure | undefined> {
    const attempt: Attempt = {
      ...asking,
      manager: this.database.manager,
      findBattle: (id) => this.battles.find(id),
    };
    let first: Failure | undefined;
    for (const permission of permissions) {
      const refusal = await permission(attempt);
      if (!refusal) return undefined;
      first ??= refusal;
    }
    return first;
  }
}
