import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import {
  Database,
  failed,
  problemOf,
  reportFault,
  specOf,
  streamOf,
  type Failure,
} from '@sandtable/server-platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { getNamedType, isUnionType, OperationTypeNode, type GraphQLResolveInfo } from 'graphql';
import { map, of, type Observable } from 'rxjs';
import type { GraphqlContext } from '../callers/current-caller';
import { callerNow } from '../credentials/find-callers';
import { Idempotency } from '../idempotency/idempotency';
import { Quotas } from '../quotas/quotas';
import { accessRuleOf, type AccessRule, type AccessRequest } from '../permissions/allow';
import { interruptible } from './interruptible';
import { LiveAccess } from '../credentials/live-access';
import { outOfScope } from '../callers/scopes';
import { keepLoaded } from '../permissions/loaded';
import { PermissionServices } from '../permissions/permission-services';
import { idsIn } from '../credentials/signed-keys';

interface GuardedOperation extends Pick<AccessRequest, 'caller' | 'args'>, AccessRule {
  /** Its GraphQL field, or its OpenAPI operationId. */
  operation: string;
}

function graphqlOperation(context: ExecutionContext, rule: AccessRule): GuardedOperation {
  const [, args, { caller }, { fieldName }] =
    context.getArgs<[unknown, AccessRequest['args'], GraphqlContext, GraphQLResolveInfo]>();
  return { caller, args, ...rule, operation: fieldName };
}

function restOperation(context: ExecutionContext, rule: AccessRule): GuardedOperation {
  const { caller, query, params, body } = context.switchToHttp().getRequest<FastifyRequest>();
  // Only the parameters that the route declares: another could name a thing that the handler does not use.
  const declared = Object.keys(specOf(context.getHandler())?.query?.shape ?? {});
  const given = Object.entries(query as object).filter(([name]) => declared.includes(name));
  const args = { ...Object.fromEntries(given), ...(params as object), input: body };
  return { caller, args, ...rule, operation: context.getHandler().name };
}

function isChange(context: ExecutionContext): boolean {
  return context.getType() === 'http'
    ? !['GET', 'HEAD'].includes(context.switchToHttp().getRequest<FastifyRequest>().method)
    : context.getArgByIndex<GraphQLResolveInfo>(3).operation.operation === OperationTypeNode.MUTATION;
}

function hasRoomFor({ returnType }: GraphQLResolveInfo, { kind }: Failure): boolean {
  const type = getNamedType(returnType);
  return isUnionType(type) && type.getTypes().some(({ name }) => name === kind);
}

/** Enforces scopes and `@Allow`. It is an interceptor because Nest's guards can only throw, and a refusal is a result. */
@Injectable()
export class PermissionGuard implements NestInterceptor {
  constructor(
    private readonly database: Database,
    private readonly live: LiveAccess,
    private readonly idempotency: Idempotency,
    private readonly quotas: Quotas,
    private readonly services: PermissionServices,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const rule = accessRuleOf(context.getHandler());
    if (!rule) throw new Error(`${context.getHandler().name} does not declare who may use it.`);
    const isRest = context.getType() === 'http';
    const guarded = isRest ? restOperation(context, rule) : graphqlOperation(context, rule);
    const handler = isChange(context) ? this.quotas.around(guarded, next) : next;
    return isRest ? this.guardRest(guarded, context, handler) : this.guardGraphql(guarded, context, handler);
  }

  private async guardRest(
    guarded: GuardedOperation,
    context: ExecutionContext,
    next: CallHandler,
  ): Promise<Observable<unknown>> {
    const refusal = await this.refusalOf(guarded, context);
    if (refusal) throw problemOf(refusal);
    const response = context.switchToHttp().getResponse<FastifyReply>().raw;
    if (specOf(context.getHandler())?.isStream && !response.destroyed) {
      response.on(
        'close',
        this.watch(guarded, () => response.destroy()),
      );
    }
    return this.idempotency.handle(context, next);
  }

  private async guardGraphql(
    guarded: GuardedOperation,
    context: ExecutionContext,
    next: CallHandler,
  ): Promise<Observable<unknown>> {
    const info = context.getArgByIndex<GraphQLResolveInfo>(3);
    const isStream = info.operation.operation === OperationTypeNode.SUBSCRIPTION;
    const refusal = await this.refusalOf(guarded, context);
    if (refusal && !hasRoomFor(info, refusal)) throw problemOf(refusal);
    if (refusal) return of(isStream ? streamOf(refusal) : refusal);
    if (!isStream) return this.idempotency.handle(context, next, (why) => hasRoomFor(info, why));
    return next.handle().pipe(
      map((feed: AsyncIterable<unknown>) => {
        const stream = interruptible(
          feed,
          this.watch(guarded, (why) => stream.interrupt(hasRoomFor(info, why) ? why : undefined)),
        );
        return stream;
      }),
    );
  }

  private watch(guarded: GuardedOperation, end: (why: Failure) => void): () => void {
    const { credential, guest, token } = guarded.caller;
    const recheck = async (): Promise<void> => {
      const caller = await callerNow(this.database.manager, guarded.caller);
      const refusal = failed(caller) ? caller : await this.refusalOf({ ...guarded, caller });
      if (refusal) end(refusal);
    };
    // It may have been revoked while its stream was starting, before anything was watching.
    if (token) recheck().catch(reportFault);
    const concerns = [
      guest?.id,
      credential?.id,
      ...Object.values(guarded.args),
      ...idsIn(guarded.args['key']),
    ];
    return this.live.watch({ concerns, expiresAt: token?.expiresAt?.getTime(), recheck });
  }

  private async refusalOf(
    { caller, args, permissions, scopes }: GuardedOperation,
    context?: ExecutionContext,
  ): Promise<Failure | undefined> {
    const beyond = outOfScope(caller, scopes);
    if (beyond) return beyond;
    const request: AccessRequest = { caller, args, manager: this.database.manager, services: this.services };
    let first: Failure | undefined;
    for (const permission of permissions) {
      const refusal = await permission(request);
      if (!refusal) return void (context && keepLoaded(context, request.loaded));
      first ??= refusal;
    }
    return first;
  }
}
