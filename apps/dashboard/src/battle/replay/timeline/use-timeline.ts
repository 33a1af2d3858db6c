import type { EventKind, RulesetOutline, Side } from '@sandtable/battle';
import { groupTimeline, type Cast } from '@sandtable/review';
import { useCallback, useMemo, useState } from 'react';
import type { Entry } from '../../feed/feed';
import { layOut, type Line } from './lines';

export interface Filter {
  unit: string | null;
  side: Side | null;
  kind: EventKind | null;
}

export const NO_FILTER: Filter = { unit: null, side: null, kind: null };

/** What the timeline lists. The steps of the replay follow it. */
export interface TimelineState {
  lines: Line[];
  stops: number[];
  cast: Cast;
  filter: Filter;
  isFiltered: boolean;
  setFilter(filter: Filter): void;
  everything: boolean;
  setEverything(everything: boolean): void;
  /** Opens or shuts a turn, or a part's routine. */
  toggle(key: string): void;
}

export function useTimeline(ruleset: RulesetOutline, entries: readonly Entry[], cast: Cast): TimelineState {
  const [filter, setFilter] = useState(NO_FILTER);
  const [everything, setEverything] = useState(false);
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const turns = useMemo(
    () => groupTimeline(ruleset, entries, cast, { ...filter, kinds: filter.kind && [filter.kind] }),
    [ruleset, entries, cast, filter],
  );
  const laidOut = useMemo(() => layOut(turns, { everything, toggled }), [turns, everything, toggled]);
  const toggle = useCallback(
    (key: string) =>
      setToggled(
        (keys) => new Set(keys.has(key) ? [...keys].filter((each) => each !== key) : [...keys, key]),
      ),
    [],
  );
  const isFiltered = Object.values(filter).some(Boolean);
  return { ...laidOut, cast, filter, isFiltered, setFilter, everything, setEverything, toggle };
}
