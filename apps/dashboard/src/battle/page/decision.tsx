import { type Seat } from '@sandtable/battle';
import { useRef, type ReactNode } from 'react';
import { KeepDrafts } from '../../games/drafts';
import type { GameUi } from '../../games/game-ui';
import { RollAheadContext } from '../../games/shared/roll-ahead';
import { Notice } from '../../ui';
import type { Cursor } from '../replay/use-cursor';
import styles from './battle.module.css';
import { EndButton, RemoveButton } from './creator-actions';
import { seatName, type Details } from '../details';
import type { Feed } from '../feed/feed';
import { useFeed } from '../feed/use-feed';
import { AwayOrders } from '../orders/away-orders';
import { OpenQuestion } from '../orders/open-question';
import { commonPrompt, gamePromptsFor } from '../orders/prompts';
import { Requests } from '../orders/requests';
import { rollAheadFor } from '../orders/roll-ahead';
import { PlayerActions, UmpireActions } from '../orders/seat-actions';
import { useOrders } from '../orders/use-orders';
import { Reaction } from '../real-table';
import { OnePhone } from '../sharing/one-phone';
import { Invite, openSeats } from '../sharing/invite';
import { SeatOfferNotices } from '../sharing/seat-offers';
import { WaitingRematch } from '../rematch';
import { TakeSeat } from '../sharing/take-seat';
import { questionFor, useIntoView } from '../use-into-view';

interface DecisionProps {
  game: GameUi;
  details: Details;
  feed: Feed;
  seat: Seat | null;
  /** True on a shared phone that both players can see: it then shows none of the game's own controls. */
  inTheOpen: boolean;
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
  seat,
  inTheOpen,
  cursor,
  onSeated,
  children,
}: DecisionProps): ReactNode {
  const orders = useOrders(feed, seat);
  const { latest, entries } = useFeed(feed);
  const card = useRef<HTMLElement>(null);
  useIntoView(card, latest && cursor.at === null ? questionFor(latest, seat, orders.asking?.card) : null);
  if (!latest) return null;
  const { phase } = latest;
  const side = seat === 'umpire' ? null : seat;
  const isAsked = side !== null && Boolean(orders.asking ?? commonPrompt(latest, side, 'QuestionPrompt'));
  const isOpen = phase === 'playing' || phase === 'decided';
  const acting = phase === 'playing' && cursor.at === null && !inTheOpen && !details.setAside ? seat : null;
  const shared = { view: latest.game, seq: latest.seq, giveOrder: orders.giveOrder, busy: orders.busy };
  const requests = (
    <>
      <SeatOfferNotices details={details} state={latest} />
      {latest.reacting && !orders.busy && (
        <Reaction
          name={seatName(details, latest.reacting)}
          onWithdraw={
            latest.reacting === side ? () => void orders.giveOrder({ type: 'WithdrawReaction' }) : undefined
          }
        />
      )}
      {isOpen && side && (
        <Requests {...{ details, entries, side, orders }} state={latest} onLook={cursor.goTo} />
      )}
    </>
  );
  return (
    <section
      ref={card}
      className={styles.decision}
      aria-label="Orders"
      aria-busy={orders.sending}
      data-decision={[seat, latest.seq, orders.asking?.card].join()}
    >
      <div className={styles.feedback}>{orders.feedback}</div>
      {isAsked && (
        <div className={styles.controls}>
          {requests}
          <OpenQuestion state={latest} sideName={seatName(details, side)} {...{ entries, side, orders }} />
        </div>
      )}
      {/* Hidden and not removed, so that a plan survives the questions about it. */}
      <div className={styles.controls} hidden={isAsked}>
        {children}
        {details.setAside && (
          <Notice tone="warning">
            Working out an order here took more time or memory than the server allows, so play cannot go on.
            The battle can still be conceded or ended.
          </Notice>
        )}
        {phase === 'seating' &&
          details.mySeats.length > 0 &&
          details.seats.some(({ holder }) => holder === 'reserved') && (
            <WaitingRematch battle={details.id} onChange={onSeated} />
          )}
        <TakeSeat details={details} onTaken={onSeated} />
        {phase === 'seating' && <Invite details={details} />}
        {!isAsked && requests}
        {acting && acting !== 'umpire' && game.Controls && (
          <KeepDrafts owner={`${details.id}:${acting}`} view={latest.game}>
            <RollAheadContext
              value={details.dice === 'typed' && !isAsked ? rollAheadFor(orders, latest.moment.turn) : null}
            >
              <game.Controls {...shared} seat={acting} prompts={gamePromptsFor(latest, acting)} />
            </RollAheadContext>
          </KeepDrafts>
        )}
        {side && !inTheOpen && <AwayOrders state={latest} side={side} orders={orders} />}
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
      {isOpen && seat && !orders.asking && (
        <div className={styles.actions}>
          {side && <OnePhone {...{ details, entries, side }} />}
          {seat === 'umpire' ? (
            <UmpireActions details={details} orders={orders} at={cursor.at} />
          ) : (
            <PlayerActions details={details} state={latest} side={seat} orders={orders} />
          )}
        </div>
      )}
      {details.canRemove && (!seat || phase === 'seating') && (
        <div className={styles.actions}>
          {phase !== 'seating' && <EndButton battle={details.id} />}
          <RemoveButton battle={details.id} isOver={false} />
        </div>
      )}
    </section>
  );
}
