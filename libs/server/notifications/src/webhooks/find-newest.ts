import type { AgeCursor } from '@sandtable/server-platform';
import type { EntityManager, EntityTarget, FindOptionsWhere } from 'typeorm';

/** Loads entities for `newestFirstPage`. */
export function findNewest<Row extends AgeCursor>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  where: FindOptionsWhere<Row>,
  after: AgeCursor | undefined,
  limit: number,
): Promise<Row[]> {
  const query = manager.createQueryBuilder(entity, 'item').where(where);
  if (after) query.andWhere('(item.created_at, item.id) < (:createdAt, :id)', after);
  return query.orderBy({ 'item.created_at': 'DESC', 'item.id': 'DESC' }).limit(limit).getMany();
}
