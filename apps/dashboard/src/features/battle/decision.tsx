import { type BattleView, type Seat } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import type { Cursor } from '../replay/use-cursor';
import styles from './battle.module.css';
import type { Details } from './details';
import type { Feed } from './feed/feed';
import { gamePromptsFor } from './orders/prompts';
import { Requests } from './orders/requests';
import { PlayerActions, UmpireActions } from './orders/seat-actions';
import { useOrders } from './orders/use-orders';
import { Invite, openSeats } from './sharing/invite';
import { TakeSeat } from './sharing/take-seat';

interface DecisionProps {
  game: GameUi;
  details: Details;
  feed: Feed;
  latest: BattleView;
  seat: Seat | null;
  cursor: Cursor;
  onSeated(): void;
  /** On a shared screen, the way to pass it on. */
  children?: ReactNode;
}

/** Everything that the viewer can do now. */
export function Decision({
  game,
  details,
  feed,
  latest,
  seat,
  cursor,
  onSeated,
  children,
}: DecisionProps): ReactNode {
  const orders = useOrders(feed, seat);
  const { phase } = latest;
  const isOpen = phase === 'playing' || phase === 'decided';
  const acting = phase === 'playing' && cursor.at === null ? seat : null;
  const shared = { view: latest.game, seq: latest.seq, giveOrder: orders.giveOrder, busy: orders.busy };
  return (
    <section className={styles.decision} aria-label="Orders" aria-busy={orders.busy}>
      <div className={styles.feedback}>{orders.feedback}</div>
      <div className={styles.controls}>
        {children}
        <TakeSeat details={details} onTaken={onSeated} />
        {phase === 'seating' && <Invite details={details} />}
        {isOpen && seat && seat !== 'umpire' && (
          <Requests details={details} state={latest} side={seat} orders={orders} onLook={cursor.goTo} />
        )}
        {acting && acting !== 'umpire' && game.Controls && (
          <game.Controls {...shared} seat={acting} prompts={gamePromptsFor(latest, acting)} />
        )}
        {acting === 'umpire' && game.Corrections && (
          <game.Corrections {...shared} seat={acting} prompts={gamePromptsFor(latest, acting)} />
        )}
        {isOpen && openSeats(details).length > 0 && (
          <details className={styles.proof}>
            <summary>The umpire has not joined yet</summary>
            <Invite details={details} />
          </details>
        )}
      </div>
      {isOpen && seat && (
        <div className={styles.actions}>
          {seat === 'umpire' ? (
            <UmpireActions details={details} orders={orders} at={cursor.at} />
          ) : (
            <PlayerActions details={details} state={latest} side={seat} orders={orders} />
          )}
        </div>
      )}
    </section>
  );
}
