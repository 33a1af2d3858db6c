import { advance, type Point, type Table } from '@sandtable/battlefield';

const TURNS = [0, 15, -15, 30, -30, 45, -45, 60, -60, 90, -90, 120, -120];

/** A place on a ring, toward the table's middle, with `room` for half a label on each side. There may be none. */
export function labelPlaceOn(
  { width, depth }: Pick<Table, 'width' | 'depth'>,
  centre: Point,
  radius: number,
  room: Point,
): Point | undefined {
  const inward = centre.x < width / 2 ? 145 : 215;
  const heading = centre.y < depth / 2 ? inward : 540 - inward;
  return TURNS.map((turn) => advance(centre, (heading + turn + 360) % 360, radius)).find(
    ({ x, y }) => x >= room.x && x <= width - room.x && y >= room.y && y <= depth - room.y,
  );
}
