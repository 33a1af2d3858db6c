import { SetMetadata } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { BattleRecord } from '../../../battles/src/battles/battle-store';
import type { Failure } from '../../../platform/src/common/failures';
import type { Caller } from '../guests/caller';

/** A request, as a permission sees it. */
export interface Attempt {
  caller: Caller;
  /** GraphQL's arguments; or REST's query and path parameters, with the body as `input`. */
  args: Record<string, unknown>;
  manager: EntityManager;
  findBattle(id: string): Promise<BattleRecord | undefined>;
  isLentKey(record: BattleRecord, key: string): Promise<boolean>;
}

/** Says why the caller may not, or nothing when he may. */
export type Permission = (attempt: Attempt) => Failure | undefined | Promise<Failure | undefined>;

const PERMISSIONS = Symbol('permissions');

/** Declares who may use an operation: those whom any one of these allows. `PermissionGuard` enforces it. */
export function Allow(...permissions: [Permission, ...Permission[]]): MethodDecorator {
  return SetMetadata(PERMISSIONS, permissions);
}

export function permissionsOf(handler: object): Permission[] | undefined {
  return Reflect.getMetadata(PERMISSIONS, handler) as Permission[] | undefined;
}

/** The text at a path such as `input.club`; empty when there is none. */
export function argumentAt({ args }: Pick<Attempt, 'args'>, path: string): string {
  const value = path
    .split('.')
    .reduce<unknown>((holder, name) => (holder as Record<string, unknown> | undefined)?.[name], args);
  return typeof value === 'string' ? value : '';
}
