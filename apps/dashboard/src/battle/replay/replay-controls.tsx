import { SIDES, type Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, SideMark, type ButtonProps } from '../../ui';
import { KeyList } from './key-list';
import { Scrubber } from './scrubber';
import { seqsOf, shortcutsOf, type Eyes, type ReplayControlsState } from './shortcuts';
import styles from './replay-controls.module.css';
import { SPEEDS } from './use-cursor';
import { useShortcuts } from './use-shortcuts';

type SideNames = Record<Side, string>;

function EyesSwitch({ eyes, sideNames }: { eyes: Eyes; sideNames: SideNames }): ReactNode {
  const choice = (side: Side | null): ButtonProps => ({
    tone: 'quiet',
    size: 'small',
    pressed: eyes.side === side,
    label: side ? `What ${sideNames[side]} knew` : 'The whole truth',
    onClick: () => eyes.choose(side),
  });
  return (
    <div className={styles.eyes} role="group" aria-label="Whose eyes">
      <Button icon="eye" {...choice(null)}>
        <span>Whole truth</span>
      </Button>
      {SIDES.map((side) => (
        <Button key={side} {...choice(side)}>
          <SideMark side={side} />
          <span>{sideNames[side]}</span>
        </Button>
      ))}
    </div>
  );
}

/** It stays enabled at the ends of the battle, since a button that is disabled under the focus swallows keys. */
function Move({ spent, ...button }: ButtonProps & { spent: boolean }): ReactNode {
  return <Button tone="quiet" aria-disabled={spent || undefined} {...button} />;
}

/** The controls under the map, and their keys. */
export function ReplayControls({
  sideNames,
  ...controls
}: ReplayControlsState & { sideNames: SideNames }): ReactNode {
  const { cursor, stops, turns, turningPoints, notes, eyes } = controls;
  const { at, seq, playing, speed, goTo, jump } = cursor;
  const [listing, setListing] = useState(false);
  const shortcuts = [...shortcutsOf(controls), { does: 'This list', keys: { '?': () => setListing(true) } }];
  useShortcuts(shortcuts);
  const [back, on] = [{ spent: seq === 1 }, { spent: at === null }];
  return (
    <div className={styles.replayControls} role="group" aria-label="Replay" data-review={eyes !== null}>
      {/* A click leaves the focus where it was, so that Space still plays and pauses. */}
      <div className={styles.buttons} data-repeats onMouseDown={(event) => event.preventDefault()}>
        <Move {...back} className={styles.end} icon="first" label="Go to the start" onClick={() => goTo(1)} />
        <Move
          {...back}
          className={styles.extra}
          icon="rewind"
          label="Previous turn"
          onClick={() => jump(-1, seqsOf(turns))}
        />
        <Move {...back} icon="back" label="Step back" onClick={() => jump(-1, stops)} />
        <Button
          tone={eyes ? 'primary' : 'quiet'}
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={cursor.togglePlaying}
        />
        <Move {...on} icon="forward" label="Step forward" onClick={() => jump(1, stops)} />
        <Move
          {...on}
          className={styles.extra}
          icon="skip"
          label="Next turn"
          onClick={() => jump(1, seqsOf(turns))}
        />
        <Move
          {...on}
          className={styles.end}
          icon="last"
          label="Go to the latest"
          onClick={() => goTo(null)}
        />
        <Button
          tone="quiet"
          className={styles.speed}
          label={`Speed: ${speed}×`}
          onClick={() => cursor.setSpeed(SPEEDS.at((SPEEDS.indexOf(speed) + 1) % SPEEDS.length) ?? 1)}
        >
          {speed}×
        </Button>
      </div>
      <div className={styles.track}>
        <Scrubber cursor={cursor} turns={turns} turningPoints={turningPoints} notes={notes} />
      </div>
      {eyes && <EyesSwitch eyes={eyes} sideNames={sideNames} />}
      <Button
        className={styles.end}
        tone="quiet"
        icon="keyboard"
        label="Keys"
        onClick={() => setListing(true)}
      />
      {listing && <KeyList shortcuts={shortcuts} onClose={() => setListing(false)} />}
    </div>
  );
}
