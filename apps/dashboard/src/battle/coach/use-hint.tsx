import { opponentOf, type BattleView, type Seat } from '@sandtable/battle';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import type { GameUi } from '../../games/game-ui';
import { Button, Notice } from '../../ui';
import type { Details } from '../details';
import { useIntoView } from '../use-into-view';
import styles from './coach.module.css';
import { OrderGhost } from './order-ghost';
import { askForHint, type GivenHint } from './requests';

interface HintInput {
  game: GameUi;
  /** Null for a file. */
  details: Details | null;
  state: BattleView;
  seat: Seat | null;
  /** False while the map shows an earlier moment. */
  isPresent: boolean;
}

/** On a phone the page may have been scrolled so far that the hint would appear behind the map. */
function InView({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useIntoView(box, 'hint');
  return (
    <div ref={box} className={styles.hint}>
      {children}
    </div>
  );
}

/** The Hint button of a player whose opponent is a bot, and the hint, which lasts until the battle moves on. */
export function useHint({ game, details, state, seat, isPresent }: HintInput): {
  button: ReactNode;
  advice: ReactNode;
} {
  const [hint, setHint] = useState<GivenHint | { seq: number; problem: string }>();
  const asking = useAction(async (id: string, seq: number) =>
    setHint(await askForHint(id).catch(({ message }: Error) => ({ seq, problem: message }))),
  );
  const side = seat === 'umpire' ? null : seat;
  const opponent = side && details?.seats.find((each) => each.seat === opponentOf(side));
  if (!details || !side || opponent?.holder !== 'bot' || state.phase !== 'playing' || !isPresent)
    return { button: null, advice: null };
  const isAwaited = state.waitingFor.includes(side);
  return {
    button: (
      <Button
        size="small"
        icon="bulb"
        aria-busy={asking.busy}
        whyNot={!isAwaited && 'You have no order to give now.'}
        onClick={() => asking.busy || void asking.run(details.id, state.seq)}
      >
        Hint
      </Button>
    ),
    advice: asking.busy ? (
      <InView key="thinking">
        <Notice>Thinking…</Notice>
      </InView>
    ) : (
      hint?.seq === state.seq && (
        <InView>
          <Notice tone={'problem' in hint ? 'danger' : 'info'} onDismiss={() => setHint(undefined)}>
            {'problem' in hint ? (
              hint.problem
            ) : (
              <>
                <strong>Hint.</strong> {hint.sentence}
                <OrderGhost game={game} view={state.game} orders={hint.orders} kind="better" />
              </>
            )}
          </Notice>
        </InView>
      )
    ),
  };
}
