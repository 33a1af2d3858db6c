import { SIDES, type BattleView, type Side } from '@sandtable/battle';
import { useEffect, useState, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { clockFace, SideMark } from '../../ui';
import styles from './battle.module.css';
import { holderName, seatName, type BattleInfo } from '../details';

const LOW_ON_TIME = 30_000;

/** `since` is when it began to run, by this device's clock; null while it is stopped. */
function Clock({ left, since }: { left: number; since: number | null }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (since === null) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [since]);
  const remaining = left - (since === null ? 0 : Math.max(0, now - since));
  return (
    <span
      role="timer"
      className={styles.clock}
      data-running={since !== null}
      data-low={remaining < LOW_ON_TIME}
    >
      {clockFace(remaining)}
    </span>
  );
}

interface SideCardProps {
  game: GameUi;
  info: BattleInfo;
  state: BattleView;
  side: Side;
  /** How far the server's clock is ahead of this device's; null for an earlier moment, when no clock runs. */
  skew: number | null;
}

function SideCard({ game, info, state, side, skew }: SideCardProps): ReactNode {
  const holder = info.seats.find(({ seat }) => seat === side);
  const deciding = state.phase === 'playing' && state.waitingFor.includes(side);
  return (
    <section
      className={styles.side}
      data-side={side}
      data-deciding={deciding}
      aria-label={seatName(info, side)}
    >
      <header>
        <SideMark side={side} size={14} />
        <h2>{seatName(info, side)}</h2>
        <span className={styles.holder}>{holder && holderName(holder)}</span>
        {game.SideBadge && <game.SideBadge view={state.game} side={side} />}
        {state.timeLeft && (
          <Clock left={state.timeLeft[side]} since={deciding && skew !== null ? state.at - skew : null} />
        )}
      </header>
      <game.SidePanel view={state.game} side={side} />
    </section>
  );
}

/** Otherwise the map above it would jump about as markers come and go. A new width starts afresh. */
function neverShrink(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  let width = 0;
  const observer = new ResizeObserver(() => {
    if (element.clientWidth !== width) element.style.minHeight = '';
    width = element.clientWidth;
    element.style.minHeight = `${element.clientHeight}px`;
  });
  for (const panel of element.querySelectorAll('section > :last-child')) observer.observe(panel);
  return () => observer.disconnect();
}

export function SideCards(props: Omit<SideCardProps, 'side'>): ReactNode {
  return (
    <div ref={neverShrink} className={styles.sides}>
      {SIDES.map((side) => (
        <SideCard key={side} {...props} side={side} />
      ))}
    </div>
  );
}
