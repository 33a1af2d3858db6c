import { SetMetadata } from '@nestjs/common';
import type { Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../callers/caller';
import type { PermissionServices } from './permission-services';
import type { Scope } from '../callers/scopes';

/** A request, as a permission sees it. */
export interface AccessRequest {
  caller: Caller;
  /** GraphQL's arguments; or REST's query and path parameters, with the body as `input`. */
  args: Record<string, unknown>;
  manager: EntityManager;
  services: PermissionServices;
  /** A permission may leave what it has read here, for the handler's `@Loaded()` parameter. */
  loaded?: object;
}

/** Says why the caller may not, or nothing when they may. */
export type Permission = (request: AccessRequest) => Failure | undefined | Promise<Failure | undefined>;

interface ScopeOption {
  /**
   * The scope that an API token needs, or several of which any will do. Close an operation to tokens if it would let a
   * leaked one outlive its revocation, lock its owner out, or do what cannot be undone.
   */
  scope: Scope | Scope[] | 'closed-to-tokens';
}

/** What `@Allow` says of an operation. With no scopes, it is closed to tokens. */
export interface AccessRule {
  permissions: Permission[];
  scopes: Scope[];
}

const RULE = Symbol('access rule');
const SCOPES_BY_NAME = new Map<string | symbol, Scope[]>();

/**
 * Declares who may use an operation: those whom any one of the permissions allows, and whose token, if they use one,
 * has the scope. `PermissionGuard` enforces it.
 */
export function Allow(...terms: [Permission, ...Permission[], ScopeOption]): MethodDecorator {
  const { scope } = terms.at(-1) as ScopeOption;
  const scopes = scope === 'closed-to-tokens' ? [] : [scope].flat();
  const rule: AccessRule = { permissions: terms.slice(0, -1) as Permission[], scopes };
  return (target, name, descriptor) => {
    if (String(SCOPES_BY_NAME.get(name) ?? scopes) !== String(scopes))
      throw new Error(`${String(name)} must take the same scope in GraphQL and in REST.`);
    SCOPES_BY_NAME.set(name, scopes);
    SetMetadata(RULE, rule)(target, name, descriptor);
  };
}

export function accessRuleOf(handler: object): AccessRule | undefined {
  return Reflect.getMetadata(RULE, handler) as AccessRule | undefined;
}

/** For the API's reference, which knows an operation by its GraphQL field or its OpenAPI operationId. */
export function scopesFor(operation: string): Scope[] {
  return SCOPES_BY_NAME.get(operation) ?? [];
}

/** The text at a path such as `input.club`; empty when there is none. */
export function argumentAt({ args }: Pick<AccessRequest, 'args'>, path: string): string {
  const value = path
    .split('.')
    .reduce<unknown>((holder, name) => (holder as Record<string, unknown> | undefined)?.[name], args);
  return typeof value === 'string' ? value : '';
}
