import type { Ring } from './lesson';

function isInside({ x, y, radius }: Ring, value: unknown): boolean {
  const point = value as { x?: unknown; y?: unknown } | null | undefined;
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') return false;
  const [east, south] = [point.x / 100 - x, point.y / 100 - y];
  return east * east + south * south <= radius * radius;
}

/** Whether a value has all that a pattern names. Each item of a list in the pattern must fit some item of the value's. */
export function fits(pattern: unknown, value: unknown, ring?: Ring): boolean {
  if (pattern === '$ring') return ring !== undefined && isInside(ring, value);
  if (typeof pattern !== 'object' || pattern === null) return pattern === value;
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(pattern))
    return Array.isArray(value) && pattern.every((item) => value.some((each) => fits(item, each, ring)));
  return Object.entries(pattern).every(([field, part]) =>
    fits(part, (value as Record<string, unknown>)[field], ring),
  );
}
