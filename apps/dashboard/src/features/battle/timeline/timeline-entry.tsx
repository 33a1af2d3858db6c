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

export const TimelineEntry = memo(function TimelineEntry({
  entry,
  from,
  to,
  current,
  inFull,
  undone,
  onPick,
}: EntryProps): ReactNode {
  const { seq, seat, events, reason, declared } = entry;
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
      <span className={styles.mark}>
        {from === 0 && seat && seat !== 'umpire' && <SideMark side={seat} size={10} />}
      </span>
      <div className={styles.events}>
        {events.length === 0 && <p className={styles.routine}>A secret order.</p>}
        {events.slice(from, to).map(
          ({ sentence, rule, rolls, routine }, index) =>
            (inFull || !routine) && (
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
            ),
        )}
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
