import { counted, type Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Checkbox } from '../../../ui';
import type { ScrubberMarks } from '../scrubber';
import type { Cursor } from '../use-cursor';
import { Filters } from './filters';
import { Heading } from './headings';
import { entryBefore, lineAt } from './lines';
import { TimelineEntry } from './timeline-entry';
import styles from './timeline.module.css';
import { NO_FILTER, type TimelineState } from './use-timeline';
import { useWindow } from './use-window';

export interface TimelineProps {
  timelineState: TimelineState;
  cursor: Cursor;
  eyes: Side | null;
  landmarks: ScrubberMarks;
}

function Lines({ timelineState, cursor, eyes, landmarks }: TimelineProps): ReactNode {
  const { lines } = timelineState;
  const current = lineAt(lines, cursor.seq);
  const { list, virtual, pinned, onScroll } = useWindow(lines, current, cursor.at);
  return (
    <div ref={list} className={styles.list} onScroll={onScroll}>
      <ol style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const line = lines[index];
          if (!line) return null;
          return (
            <li
              key={line.key}
              ref={virtual.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={lines.length}
              className={index === pinned ? styles.pinned : styles.line}
              style={index === pinned ? undefined : { top: start }}
            >
              {line.type === 'entry' ? (
                <TimelineEntry
                  row={line.row}
                  inFull={line.inFull}
                  current={line.seq === lines[current]?.seq}
                  first={lines[entryBefore(lines, index)]?.seq !== line.seq}
                  eyes={eyes}
                  noted={landmarks.notes.includes(line.seq)}
                  turningPoint={landmarks.turningPoints.some(({ seq }) => seq === line.seq)}
                  onPick={cursor.goTo}
                />
              ) : (
                <Heading line={line} onToggle={() => timelineState.toggle(line.key)} />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function Timeline(props: TimelineProps): ReactNode {
  const { lines, stops, cast, filter, isFiltered, setFilter, everything, setEverything } =
    props.timelineState;
  const [filtering, setFiltering] = useState(false);
  return (
    <>
      {isFiltered && (
        <div className={styles.filtered}>
          <p role="status">
            {filter.unit && <strong>The story of {cast.name(filter.unit)}: </strong>}
            {counted(stops.length, 'entry', 'entries')}
          </p>
          <Button tone="quiet" size="small" icon="close" onClick={() => setFilter(NO_FILTER)}>
            Show all
          </Button>
        </div>
      )}
      {lines.length > 0 ? (
        // Another filter is another list, which opens at the moment on the map.
        <Lines key={JSON.stringify([filter, everything, props.eyes])} {...props} />
      ) : (
        <p className={styles.empty}>
          {isFiltered ? 'Nothing matches these filters.' : 'Nothing has happened yet.'}
        </p>
      )}
      {filtering && <Filters cast={cast} filter={filter} setFilter={setFilter} />}
      <div className={styles.options}>
        <Checkbox label="Show routine entries" checked={everything} onChange={setEverything} />
        <Button
          tone="quiet"
          size="small"
          icon="filter"
          pressed={filtering}
          onClick={() => setFiltering(!filtering)}
        >
          Filter
        </Button>
      </div>
    </>
  );
}
