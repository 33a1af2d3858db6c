import type { EntityManager } from 'typeorm';
import { failed, type Failure } from '../errors/failures';

class RolledBack extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** A transaction that is rolled back when its work returns a failure. */
export async function allOrNothing<Result>(
  manager: EntityManager,
  work: (manager: EntityManager) => Promise<Result | Failure>,
): Promise<Result | Failure> {
  try {
    return await manager.transaction(async (inside) => {
      const result = await work(inside);
      if (failed(result)) throw new RolledBack(result);
      return result;
    });
  } catch (error) {
    if (error instanceof RolledBack) return error.failure;
    throw error;
  }
}
