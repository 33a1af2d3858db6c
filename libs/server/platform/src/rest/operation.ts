import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
  UseInterceptors,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { map } from 'rxjs';
import { z } from 'zod';
import { failed, FAILURES, NO_IDENTITY, type Failure, type FailureKind } from '../errors/failures';
import { RequestError, trusted } from '../errors/request-error';
import { unwrap } from '../schema/zod-parts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** JSON of a schema, a battle file, or a file in one of some media types. */
export type Payload = z.ZodType | 'battleFile' | { download: string[] } | { upload: string[] };

interface Shapes {
  query?: z.ZodObject;
  body?: Payload;
  answer: Payload;
  /** Answers come as server-sent events, and Last-Event-ID stands for `after`. */
  isStream?: boolean;
  status?: number;
  /** By default none, or `NotFound` and `Forbidden` if the path names something. */
  failures?: FailureKind[];
}

export interface OperationSpec extends Shapes {
  method: Method;
  path: string;
  summary: string;
}

const SPEC = Symbol('operation');

export function specOf(handler: object): OperationSpec | undefined {
  return Reflect.getMetadata(SPEC, handler) as OperationSpec | undefined;
}

export function problemOf({ kind, code, message, ...details }: Failure): RequestError {
  return new RequestError(code === NO_IDENTITY ? 401 : FAILURES[kind].status, code, message, {
    kind,
    ...details,
  });
}

const failuresAsProblems: NestInterceptor = {
  intercept: (_context, next) =>
    next.handle().pipe(
      map((result: unknown) => {
        if (failed(result)) throw problemOf(result);
        return result;
      }),
    ),
};

/** Declares a route once: for Fastify, for the checking of its input, and for the OpenAPI document. */
export function Operation(route: `${Method} /${string}`, summary: string, shapes: Shapes): MethodDecorator {
  const [method, path] = route.split(' ') as [Method, string];
  const failures: FailureKind[] = path.includes(':') ? ['NotFound', 'Forbidden'] : [];
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path }),
    HttpCode(shapes.status ?? 200),
    UseInterceptors(failuresAsProblems),
    SetMetadata(SPEC, { method, path, summary, failures, ...shapes } satisfies OperationSpec),
  );
}

function partsOf(context: ExecutionContext): [FastifyRequest, OperationSpec] {
  return [context.switchToHttp().getRequest(), specOf(context.getHandler()) as OperationSpec];
}

export const CheckedBody = createParamDecorator((_data: unknown, context: ExecutionContext): unknown => {
  const [request, { body }] = partsOf(context);
  return trusted(body as z.ZodType, request.body ?? {});
});

/** The query, as the route's schema reads it. */
export function checkedQueryOf(context: ExecutionContext): unknown {
  const [request, { query = z.object({}), isStream }] = partsOf(context);
  const given = { ...(request.query as Record<string, unknown>) };
  if (isStream) given['after'] = request.headers['last-event-id'] ?? given['after'];
  for (const [name, schema] of Object.entries<z.ZodType>(query.shape)) {
    const [{ core }, text] = [unwrap(schema, 'input'), String(given[name])];
    if (core instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(text)) given[name] = Number(text);
    if (core instanceof z.ZodBoolean && /^(true|false)$/.test(text)) given[name] = text === 'true';
    if (core instanceof z.ZodArray && typeof given[name] === 'string') given[name] = [text];
  }
  return trusted(query, given);
}

export const CheckedQuery = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  checkedQueryOf(context),
);
