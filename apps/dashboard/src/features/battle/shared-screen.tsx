import { opponentOf, SIDES, type BattleView, type Side, type Viewer } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Hint, SideMark, Stack } from '../../ui';
import { BattleScreen, type Setting } from './battle-screen';
import { seatName } from './details';
import { Feed } from './feed/feed';
import { useFeed } from './feed/use-feed';

/** Who should have the screen: whoever has a request to answer, or else the decision. */
function wanted({ request, waitingFor }: BattleView): Side[] {
  return request ? [opponentOf(request.side)] : waitingFor;
}

/**
 * Two players at one screen. Whenever the decision passes, it falls back to what both know, and shows a
 * side's secrets again only when its commander says that the screen is his.
 */
export function SharedScreen(setting: Setting): ReactNode {
  const { game, details } = setting;
  const [feeds] = useState(() => {
    const feedOf = (viewer: Viewer): Feed =>
      new Feed(game.ruleset, { id: details.id, key: undefined, viewer });
    return { blue: feedOf('blue'), red: feedOf('red'), spectator: feedOf('spectator') };
  });
  const states = [useFeed(feeds.blue), useFeed(feeds.red), useFeed(feeds.spectator)].flatMap(
    ({ latest }) => latest ?? [],
  );
  const [latest] = states.sort((a, b) => b.seq - a.seq);
  const [holder, setHolder] = useState<{ side: Side; since: number } | null>(null);

  const next = latest ? wanted(latest) : [];
  if (holder && latest && latest.seq > holder.since && !next.includes(holder.side)) setHolder(null);
  const side = next[0] ?? SIDES[0];
  const take = (taker: Side): void => setHolder({ side: taker, since: latest?.seq ?? 0 });
  const isOpen = latest !== undefined && latest.phase !== 'closed';

  const handOver = holder ? (
    !next.includes(holder.side) && (
      <Button icon="screen" onClick={() => setHolder(null)}>
        Hide my view and pass the screen
      </Button>
    )
  ) : (
    <Stack role="group" aria-label="Hand-over">
      <h2>
        <SideMark side={side} size={16} /> Pass the screen to {seatName(details, side)}
      </h2>
      <Hint>The map now shows only what both sides know. Go on when your opponent is looking away.</Hint>
      <Button tone="primary" size="large" icon="eye" onClick={() => take(side)}>
        I command {seatName(details, side)}
      </Button>
      <Button tone="quiet" size="small" onClick={() => take(opponentOf(side))}>
        Show the view of {seatName(details, opponentOf(side))} instead
      </Button>
    </Stack>
  );
  return (
    <BattleScreen {...setting} feed={feeds[holder?.side ?? 'spectator']} handOver={isOpen && handOver} />
  );
}
