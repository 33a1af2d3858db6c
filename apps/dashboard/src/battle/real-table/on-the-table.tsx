import type { BattleView, Seat, TimelineEntry } from '@sandtable/battle';
import { useMemo, type ReactNode } from 'react';
import type { Tabletop } from '../../games/tabletop';
import { Banner } from './banner';
import { instructionsFor } from './instructions';
import { Markers } from './markers';

interface OnTheTableProps {
  tabletop: Tabletop;
  entries: readonly TimelineEntry[];
  latest: BattleView;
  /** Null where both sides read one screen. */
  reader: Seat | null;
}

/** What to do with the models now, and the markers that they should then have. */
export function OnTheTable({
  tabletop,
  entries,
  latest: { game: view },
  reader,
}: OnTheTableProps): ReactNode {
  const instructions = useMemo(
    () => instructionsFor(entries, reader, { tabletop, view }),
    [entries, reader, tabletop, view],
  );
  return (
    <>
      <Banner {...instructions} />
      <Markers pieces={tabletop.markersOf(view)} />
    </>
  );
}
