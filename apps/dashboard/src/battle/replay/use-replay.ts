import type { BattleView, Side, Viewer } from '@sandtable/battle';
import { Cast } from '@sandtable/review';
import { useMemo, useState } from 'react';
import type { RequestError } from '../../api/client';
import type { GameUi } from '../../games/game-ui';
import type { Entry, Feed } from '../feed/feed';
import { linkedPlace, useAddress } from './address';
import type { Recording } from './recording';
import type { ScrubberMarks } from './scrubber';
import type { Eyes } from './shortcuts';
import { useTimeline, type TimelineState } from './timeline/use-timeline';
import { useCursor, usePlayback, type Cursor } from './use-cursor';
import { useView, type Source } from './use-view';

export interface ReplayInput {
  game: GameUi;
  sideNames: Record<Side, string>;
  /** Null for a file. */
  feed: Feed | null;
  /** Null until the battle has closed. It then takes the place of the next two. */
  recording: Recording | null;
  latest: BattleView;
  entries: readonly Entry[];
}

export interface Replaying extends Omit<ScrubberMarks, 'notes'> {
  source: Source;
  entries: readonly Entry[];
  /** What the map shows. It lags behind the cursor while a live battle's past is fetched. */
  shown: BattleView;
  error: RequestError | undefined;
  cursor: Cursor;
  timelineState: TimelineState;
  eyes: Eyes | null;
}

function turnsOf(entries: readonly Entry[]): ScrubberMarks['turns'] {
  return entries
    .filter(({ moment }, index) => moment.turn > (entries[index - 1]?.moment.turn ?? 0))
    .map(({ seq, moment }) => ({ seq, turn: moment.turn }));
}

const NONE: ScrubberMarks['turningPoints'] = [];

/** The moment, the eyes and the timeline of a battle's page, whether the battle is live or over. */
export function useReplay({
  game: { ruleset },
  sideNames,
  feed,
  recording,
  ...live
}: ReplayInput): Replaying {
  const [side, choose] = useState(() => linkedPlace().eyes);
  const viewer: Viewer = recording ? (side ?? 'umpire') : live.latest.viewer;
  const source = { feed, recording, eyes: viewer };
  const latest = useView(source, recording && recording.replay.length).state ?? live.latest;
  const entries = recording?.told(viewer) ?? live.entries;

  const cast = useMemo(() => Cast.of(ruleset, latest.game, sideNames), [ruleset, latest.game, sideNames]);
  const timelineState = useTimeline(ruleset, entries, cast);
  const cursor = useCursor(latest.seq);
  const { state: shown = latest, error } = useView(source, cursor.at);
  // Fetching the step before this one makes stepping back immediate.
  useView(
    source,
    recording ? null : cursor.at && (timelineState.stops.findLast((seq) => seq < cursor.seq) ?? null),
  );
  usePlayback(cursor, timelineState.stops, shown.seq);
  useAddress({ at: cursor.at, eyes: side });

  return {
    source,
    entries,
    shown,
    error,
    cursor,
    timelineState,
    eyes: recording && { side, choose },
    turns: useMemo(() => turnsOf(entries), [entries]),
    turningPoints: recording?.review.turningPoints ?? NONE,
  };
}
