import type { Typed } from '@sandtable/battle';
import { pieceOf, type Table } from '@sandtable/battlefield';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import type { GameUi } from '../../games/game-ui';
import { Ring, TableMap, useCamera } from '../../map';
import { FollowButton } from '../replay/follow-button';
import { isRacing } from '../replay/lagging';
import { placeAt, recentTraces } from '../replay/traces/recent';
import { MoraleChanges, Traces, type TracesProps } from '../replay/traces/traces';
import { MOVING, useFreshAfter, useMotion } from '../replay/traces/use-motion';
import type { Replaying } from '../replay/use-replay';
import { useView } from '../replay/use-view';
import styles from './battle.module.css';

interface BoardProps {
  game: GameUi;
  table: Table;
  replaying: Replaying;
  /** Leaves out what led up to the moment, which could be taken for the coach's lines. */
  isBare: boolean;
  /** All that followed this entry is drawn in full, however much it is. */
  newsSince: number | undefined;
  /** Switches that float in the map's corner. */
  children: ReactNode;
}

/** A model, its team and its squad. Larger formations are in the timeline's filter. */
const MOST_FOLLOW_BUTTONS = 3;
const NO_ENTRIES: Replaying['entries'] = [];

/** The map at one moment, with what led up to it drawn and acted out. */
export function Board({ game, table, replaying, isBare, newsSince, children }: BoardProps): ReactNode {
  const { source, entries, shown, cursor, timelineState } = replaying;
  const { game: view, seq } = shown;
  const { ruleset } = game;
  const traced = isRacing(cursor) ? NO_ENTRIES : entries;
  const { traces, since } = useMemo(
    () => recentTraces(traced, seq, (event: Typed) => game.effectsOf(event, view), newsSince),
    [game, traced, seq, view, newsSince],
  );
  // Only an earlier table knows where a lost piece stood.
  const earlier = useView(source, traces.some(({ effect }) => effect.type === 'loss') ? since : null).state;
  const tables = { now: table, before: earlier && game.tableOf(earlier.game) };
  const isHurried = cursor.hurry > 0;
  const freshAfter = useFreshAfter(seq, isHurried);
  const fresh = traces.filter((trace) => trace.seq > freshAfter);
  const wait = fresh.some(({ effect }) => effect.type === 'move') ? cursor.beat * MOVING : 0;
  const drawn: TracesProps = {
    timing: { '--beat': `${cursor.beat}ms`, '--wait': `${wait}ms` } as CSSProperties,
    ...{ traces, freshAfter },
    sideOf: (piece) => timelineState.cast.side(piece),
    placeOf: (piece, index) => placeAt(traces, index, piece, tables),
  };
  const map = useRef<HTMLDivElement>(null);
  useMotion(map, { seq, table, fresh, beat: cursor.beat });

  const camera = useCamera();
  const showActors = useEffectEvent(() => {
    const actors = entries[seq - 1]?.events.flatMap(({ units }) => units) ?? [];
    camera.reveal(table.pieces.filter(({ id }) => actors.includes(id)).map(({ pose }) => pose));
  });
  const isLookingBack = cursor.at !== null;
  useEffect(() => {
    if (isLookingBack && !isHurried) showActors();
  }, [isLookingBack, isHurried, seq]);

  const [picked, pick] = useState<string | null>(null);
  const groupsOf = (id: string): string[] => [id, ...(ruleset.review.organisation?.groupsOf(view, id) ?? [])];
  const { unit } = timelineState.filter;
  const followed = unit ? table.pieces.filter(({ id }) => groupsOf(id).includes(unit)) : [];
  return (
    <div ref={map} className={styles.map}>
      <TableMap table={table} describe={(id) => <game.PieceCard view={view} id={id} />} onPick={pick}>
        <game.MapLayers view={view}>
          {!isBare && <Traces {...drawn} />}
          {followed.map(({ id, pose, base }) => (
            <Ring key={id} at={pose} radius={Math.max(base.length, base.width)} tone="highlight" filled />
          ))}
        </game.MapLayers>
        {!isBare && <MoraleChanges {...drawn} pieces={table.pieces} />}
      </TableMap>
      <div className={styles.switches}>
        {picked &&
          pieceOf(table, picked) &&
          groupsOf(picked)
            .slice(0, MOST_FOLLOW_BUTTONS)
            .map((id) => <FollowButton key={id} id={id} timelineState={timelineState} />)}
        {children}
      </div>
    </div>
  );
}
