import { counted } from '@sandtable/battle';
import { Fragment, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Checkbox, Icon } from '../../../ui';
import type { Entry } from '../feed/feed';
import { byTurn, isNotable, turnName, undoneEntries, type Row } from './history';
import { TimelineEntry } from './timeline-entry';
import styles from './timeline.module.css';
import type { Cursor } from './use-cursor';

/** Within so many pixels of the end, the list follows new entries. */
const NEAR_THE_END = 80;

/** Scrolls the list alone: `scrollIntoView` would move a phone's page as well. */
function showCurrent(list: HTMLElement): void {
  const row = list.querySelector<HTMLElement>('[aria-current]');
  if (!row) return;
  const lowest = row.offsetTop + row.offsetHeight + 24 - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop - 60);
}

export function Timeline({ entries, cursor }: { entries: readonly Entry[]; cursor: Cursor }): ReactNode {
  const { at, stops, index, everything, setEverything, goTo } = cursor;
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const turns = useMemo(() => {
    const hasNews = ({ entry, from, to }: Row): boolean =>
      entry.events.slice(from, to).some(({ routine }) => !routine);
    return byTurn(
      entries,
      stops,
      (row) => everything || !isNotable(row.entry) || row.entry.reason !== null || hasNews(row),
    );
  }, [entries, stops, everything]);
  const undone = useMemo(() => undoneEntries(entries), [entries]);
  const current = stops[index];
  const currentTurn = turns.findIndex(({ rows }) => rows.some(({ entry }) => entry === current));

  useLayoutEffect(() => {
    following.current = true;
    if (list.current) showCurrent(list.current);
  }, [at, everything]);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || at !== null) return undefined;
    const follow = (): void => void (following.current && (element.scrollTop = element.scrollHeight));
    follow();
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [at, stops]);

  return (
    <>
      <div
        ref={list}
        className={styles.list}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // Only scrolling up lets go of the end: the list also falls short of it when the controls grow.
          if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) following.current = true;
          else if (scrollTop < lastTop.current) following.current = false;
          lastTop.current = scrollTop;
        }}
      >
        {turns.length === 0 && <p className={styles.empty}>Nothing has happened yet.</p>}
        {turns.map(({ turn, rows }, place) => {
          const first = `${rows[0]?.entry.seq} ${turn}`;
          // Only the turns near the one on the map are drawn, so that a long battle stays quick.
          const open =
            (place === currentTurn && at !== null) || (toggled[first] ?? Math.abs(place - currentTurn) <= 1);
          return (
            <section key={first}>
              <h3 className={styles.turn}>
                <button aria-expanded={open} onClick={() => setToggled({ ...toggled, [first]: !open })}>
                  <Icon name="forward" size={12} />
                  {turnName(turn)}
                  {!open && <small>{counted(rows.length, 'entry', 'entries')}</small>}
                </button>
              </h3>
              {open && (
                <ol>
                  {rows.map(({ entry, from, to, label }, row) => (
                    <Fragment key={entry.seq}>
                      {turn > 0 && label && label !== rows[row - 1]?.label && (
                        <li className={styles.part}>{label}</li>
                      )}
                      <TimelineEntry
                        entry={entry}
                        from={from}
                        to={to}
                        current={entry === current}
                        inFull={everything || !isNotable(entry)}
                        undone={undone.has(entry.seq)}
                        onPick={goTo}
                      />
                    </Fragment>
                  ))}
                </ol>
              )}
            </section>
          );
        })}
      </div>
      <div className={styles.options}>
        <Checkbox label="Show routine entries" checked={everything} onChange={setEverything} />
      </div>
    </>
  );
}
