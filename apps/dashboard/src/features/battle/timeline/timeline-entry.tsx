import type { Side } from '@sandtable/battle';
import { memo, type ReactNode } from 'react';
import { Badge, classes, Icon, RollView, ruleHref, SideMark } from '../../../ui';
import type { Entry } from '../feed/feed';
import styles from './timeline.module.css';
import { addressOf } from './use-cursor';

interface EntryProps {
  entry: Entry;
  /** Which of its events to show. */
  from: number;
  to: number;
  current: boolean;
  /** Whether to show its routine events, and each roll's modifiers. */
  inFull: boolean;
  undone: boolean;
  onPick(seq: number): void;
}

/** Holding fire lets the enemy's shot through, so whoever rolls counts for more than whoever gave the order. */
function sideOf({ seat, events }: Entry, [first]: Entry['events']): Side | null {
  if (seat === 'umpire' || events[0]?.event.type === 'SeatClaimed') return null;
  return first?.rolls[0]?.side ?? seat;
}

export const TimelineEntry = memo(function TimelineEntry({
  entry,
  from,
  to,
  current,
  inFull,
  undone,
  onPick,
}: EntryProps): ReactNode {
  const { seq, events, reason, declared } = entry;
  const shown = events.slice(from, to).filter(({ routine }) => inFull || !routine);
  const side = from === 0 && sideOf(entry, shown);
  // Only the current entry takes the Tab key; the arrow keys reach the others.
  const tabIndex = current ? 0 : -1;
  return (
    <li
      className={classes(styles.entry, undone && styles.undone)}
      aria-current={current ? 'step' : undefined}
      onClick={() => onPick(seq)}
    >
      <a
        className={styles.number}
        href={addressOf(seq)}
        aria-label={`Entry ${seq}`}
        tabIndex={tabIndex}
        onClick={(event) =>
          event.ctrlKey || event.metaKey ? event.stopPropagation() : event.preventDefault()
        }
      >
        {seq}
      </a>
      <span className={styles.mark}>{side && <SideMark side={side} size={10} />}</span>
      <div className={styles.events}>
        {events.length === 0 && <p className={styles.routine}>A secret order.</p>}
        {shown.map(({ sentence, rule, rolls, routine }, index) => (
          <div key={index} className={classes(routine && styles.routine)}>
            <p>
              {sentence}
              <a
                className={styles.rule}
                href={ruleHref(rule)}
                target="sandtable-rules"
                aria-label="Read the rule"
                title="Read the rule"
                tabIndex={tabIndex}
                onClick={(event) => event.stopPropagation()}
              >
                <Icon name="book" size={13} />
              </a>
            </p>
            {rolls.map((roll, each) => (
              <RollView key={each} roll={roll} explained={inFull || current} />
            ))}
          </div>
        ))}
        {reason && <p className={styles.reason}>The umpire’s reason: {reason}</p>}
        {(undone || declared) && (
          <span>
            {undone && <Badge>Taken back</Badge>} {declared && <Badge>Declared by the players</Badge>}
          </span>
        )}
      </div>
    </li>
  );
});
