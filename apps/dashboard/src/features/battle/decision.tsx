import { SIDES, type BattleView, type Seat } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { ButtonLink, Hint, Row, SideMark, Stack } from '../../ui';
import styles from './battle.module.css';
import { seatName, type Details } from './details';
import type { Feed } from './feed/feed';
import { gamePromptsFor } from './orders/prompts';
import { Requests } from './orders/requests';
import { PlayerActions, UmpireActions } from './orders/seat-actions';
import { useOrders } from './orders/use-orders';
import { ExportButton } from './sharing/export-button';
import { Invite, openSeats } from './sharing/invite';
import type { Cursor } from './timeline/use-cursor';

interface DecisionProps {
  game: GameUi;
  details: Details;
  feed: Feed;
  latest: BattleView;
  seat: Seat | null;
  cursor: Cursor;
  /** On a shared screen, the way to pass it on. */
  children?: ReactNode;
}

function Ending({
  details,
  feed,
  latest: { result, hash },
}: Pick<DecisionProps, 'details' | 'feed' | 'latest'>): ReactNode {
  if (!result) return null;
  const score = `Score: ${SIDES.map((side) => `${seatName(details, side)} ${result.scores[side]}`).join(', ')}`;
  return (
    <Stack>
      <Row className={styles.verdict}>
        <h2>{result.winner ? `Victory for ${seatName(details, result.winner)}` : 'A draw'}</h2>
        <span className={styles.score} role="img" title={score} aria-label={score}>
          <SideMark side="blue" /> {result.scores.blue} – {result.scores.red} <SideMark side="red" />
        </span>
      </Row>
      <Row>
        <ExportButton reader={feed.reader} />
        <ButtonLink href="/new">New battle</ButtonLink>
      </Row>
      <details className={styles.proof}>
        <summary>{details.imported ? 'Opened from a file, and verified' : 'Check this battle'}</summary>
        <Hint>
          <code>sandtable verify</code> checks the file’s orders and dice. That proves it consistent, not who
          played it; a true copy ends on this fingerprint: <code>{hash}</code>
        </Hint>
      </details>
    </Stack>
  );
}

/** Everything that the viewer can do now. */
export function Decision({ game, details, feed, latest, seat, cursor, children }: DecisionProps): ReactNode {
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
        {phase === 'seating' && <Invite details={details} />}
        {phase === 'closed' && <Ending details={details} feed={feed} latest={latest} />}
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
