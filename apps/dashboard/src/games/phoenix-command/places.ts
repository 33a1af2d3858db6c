import { pieceOf, type Point } from '@sandtable/battlefield';
import { membersOf, type View } from '@sandtable/phoenix-command';
import { useEffect, useEffectEvent } from 'react';
import { useCamera } from '../../map';

/** Undefined on a real table, and for a figure who is out of play. */
export function placeOf({ table }: View, figure: string | null | undefined): Point | undefined {
  const pose = table && figure ? pieceOf(table, figure)?.pose : undefined;
  return pose && { x: pose.x, y: pose.y };
}

export function shifted(point: Point, from: Point, to: Point): Point {
  return { x: point.x + to.x - from.x, y: point.y + to.y - from.y };
}

/** Brings these units into sight when they become the subject, and then leaves the map alone. */
export function useInSight(view: View, units: string[]): void {
  const camera = useCamera();
  const reveal = useEffectEvent(() =>
    camera.reveal(
      units.flatMap((unit) => membersOf(view, unit)).flatMap(({ id }) => placeOf(view, id) ?? []),
    ),
  );
  const subject = units.join(' ');
  useEffect(() => reveal(), [subject]);
}
