import { opponentOf, SIDES, type BattleView, type Side, type Viewer } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Hint, SideMark, Stack } from '../../ui';
import { BattleScreen, type BattleContext } from './battle-screen';
import { isTabletop, seatName } from '../details';
import { Feed } from '../feed/feed';
import { useFeed } from '../feed/use-feed';
import { commonPrompt, gamePromptsFor } from '../orders/prompts';

/** Who should have the screen: whoever has a request to answer, or else the decision. */
function wanted({ request, waitingFor }: BattleView): Side[] {
  return request ? [opponentOf(request.side)] : waitingFor;
}

/** Whether all that a side is asked can be answered with its opponent watching. */
function isOpenBusiness(state: BattleView, side: Side): boolean {
  const question = commonPrompt(state, side, 'QuestionPrompt')?.question;
  return question ? !question.secret : state.phase === 'decided';
}

/** The newest state, once the side that it waits for has heard of it too: three feeds do not arrive together. */
function useAgreedState(states: Record<'blue' | 'red' | 'spectator', BattleView | null>): BattleView | null {
  const [agreed, setAgreed] = useState<BattleView | null>(null);
  const [newest] = Object.values(states)
    .flatMap((state) => state ?? [])
    .sort((a, b) => b.seq - a.seq);
  const isHeard = newest && wanted(newest).every((side) => states[side]?.seq === newest.seq);
  if (isHeard && newest.seq !== agreed?.seq) setAgreed(newest);
  return agreed;
}

/**
 * Two players at one screen. Whenever the decision passes, it falls back to what both know, and shows a
 * side's secrets again only when its commander says that the screen is theirs. At a table, dice and
 * measurements need no such ceremony, and nor does a side with nothing to hide.
 */
export function SharedScreen(setting: BattleContext): ReactNode {
  const { game, details } = setting;
  const [feeds] = useState(() => {
    const feedOf = (viewer: Viewer): Feed => new Feed(game.wire, { id: details.id, key: undefined, viewer });
    return { blue: feedOf('blue'), red: feedOf('red'), spectator: feedOf('spectator') };
  });
  const states = {
    blue: useFeed(feeds.blue).latest,
    red: useFeed(feeds.red).latest,
    spectator: useFeed(feeds.spectator).latest,
  };
  const latest = useAgreedState(states);
  // The side that the screen is meant for. It is `claimed` once its commander has said that they hold it.
  const [passed, setPassed] = useState<{ side: Side; since: number; claimed: boolean } | null>(null);
  if (!latest || latest.phase === 'closed') return <BattleScreen {...setting} feed={feeds.spectator} />;

  const next = wanted(latest);
  if (passed && latest.seq > passed.since && !next.includes(passed.side)) setPassed(null);
  const side = passed?.side ?? next[0] ?? SIDES[0];
  const [name, otherName] = [seatName(details, side), seatName(details, opponentOf(side))];
  const pass = (to: Side, claimed: boolean): void => setPassed({ side: to, since: latest.seq, claimed });
  const own = isTabletop(details) ? states[side] : null;
  const hasSecrets = !own || (game.keepsSecrets?.(own.game, side) ?? true);

  if (passed?.claimed || !hasSecrets) {
    const interruption =
      own && latest.phase === 'playing' && game.interruption?.(own.game, side, gamePromptsFor(own, side));
    const handOver = !next.includes(side) ? (
      <Button icon="screen" onClick={() => setPassed(null)}>
        {hasSecrets ? 'Hide my view and pass the screen' : `Back to ${otherName}`}
      </Button>
    ) : (
      own &&
      latest.phase === 'playing' && (
        <Button
          icon="swap"
          {...(!interruption && { tone: 'quiet', size: 'small' })}
          onClick={() => pass(opponentOf(side), false)}
        >
          {interruption || `Pass to ${otherName}`}
        </Button>
      )
    );
    return <BattleScreen {...setting} feed={feeds[side]} handOver={handOver} />;
  }
  if (own && isOpenBusiness(own, side)) {
    return <BattleScreen {...setting} feed={feeds.spectator} answering={feeds[side]} />;
  }
  const handOver = (
    <Stack role="group" aria-label="Hand-over">
      <h2>
        <SideMark side={side} size={16} /> Pass the screen to {name}
      </h2>
      <Hint>It now shows only what both sides know. Go on when your opponent is looking away.</Hint>
      <Button tone="primary" size="large" icon="eye" onClick={() => pass(side, true)}>
        I command {name}
      </Button>
      <Button tone="quiet" size="small" onClick={() => pass(opponentOf(side), true)}>
        Show the view of {otherName} instead
      </Button>
    </Stack>
  );
  return <BattleScreen {...setting} feed={feeds.spectator} handOver={handOver} />;
}
