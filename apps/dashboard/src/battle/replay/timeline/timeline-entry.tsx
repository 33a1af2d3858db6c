import type { Side } from '@sandtable/battle';
import type { TimelineRow } from '@sandtable/review';
import { memo, type ReactNode } from 'react';
import { Badge, classes, Icon, ruleHref, SideMark } from '../../../ui';
import type { Entry } from '../../feed/feed';
import { linkTo } from '../address';
import { RollDetails } from './roll-details';
import styles from './timeline.module.css';

interface EntryProps {
  row: TimelineRow<Entry>;
  current: boolean;
  /** False for the later rows of an entry that runs on into another part of the turn. */
  first: boolean;
  /** Whether to show its routine events. */
  inFull: boolean;
  eyes: Side | null;
  noted: boolean;
  turningPoint: boolean;
  onPick(seq: number): void;
}

export const TimelineEntry = memo(function TimelineEntry(props: EntryProps): ReactNode {
  const { row, current, first, inFull, eyes, noted, turningPoint, onPick } = props;
  const { seq, reason, declared } = row.entry;
  const shown = row.events.filter(({ routine }) => inFull || !routine);
  const side = shown[0]?.sides[0];
  // Only the current entry takes the Tab key; the arrow keys reach the others.
  const tabIndex = current ? 0 : -1;
  return (
    <div
      className={classes(styles.entry, row.undone && styles.undone)}
      data-current={current || undefined}
      aria-current={current && first ? 'step' : undefined}
      onClick={() => onPick(seq)}
    >
      <a
        className={styles.number}
        href={linkTo({ at: seq, eyes }).href}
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
        {shown.map(({ sentence, rule, rolls, routine }, index) => (
          <div key={index} className={classes(routine && styles.routine)}>
            <p className={styles.sentence}>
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
              <RollDetails key={each} roll={roll} rule={rule} tabIndex={tabIndex} />
            ))}
          </div>
        ))}
        {reason && <p className={styles.reason}>The umpire’s reason: {reason}</p>}
        <span className={styles.badges}>
          {row.undone && <Badge>Taken back</Badge>}
          {declared && <Badge>Declared by the players</Badge>}
          {first && turningPoint && <Badge tone="warning">Turning point</Badge>}
          {first && noted && <Badge>Note</Badge>}
        </span>
      </div>
    </div>
  );
});
