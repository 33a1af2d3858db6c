import { membersOf, type View } from '@sandtable/phoenix-command';
import { useEffect, useEffectEvent } from 'react';
import { useCamera } from '../../../map';
import { placeOf } from './places';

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
