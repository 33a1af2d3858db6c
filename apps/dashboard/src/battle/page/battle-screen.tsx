import { useEffect, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { Loading, ErrorNotice, Unavailable } from '../../ui';
import { useRecording } from '../replay/use-recording';
import { OnTheTable, StayAwake } from '../real-table';
import { Decision } from './decision';
import { isTabletop, type Details } from '../details';
import { StoredEnding } from './panels-on-demand';
import type { Feed } from '../feed/feed';
import { useFeed } from '../feed/use-feed';
import { Screen } from './screen';

const QUIET_MS = 35_000;

export interface BattleContext {
  game: GameUi;
  details: Details;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  skew: number;
  refreshDetails(): void;
}

interface BattleScreenProps extends BattleContext {
  feed: Feed;
  /** On a shared screen, the way to pass it on. */
  handOver?: ReactNode;
  /** On a shared phone, the side that answers while `feed` shows only what both know. */
  answering?: Feed;
}

/** A battle on this server: through one viewer's eyes while it lasts, and from its file once it has closed. */
export function BattleScreen({
  feed,
  handOver,
  answering,
  refreshDetails,
  ...setting
}: BattleScreenProps): ReactNode {
  const { game, details } = setting;
  const { latest, entries, error: lost } = useFeed(feed);
  const closed = latest?.phase === 'closed';
  const { recording = null, error: unread, retry } = useRecording(game.wholeRuleset, feed.reader, closed);
  const error = unread ?? lost ?? undefined;

  const claimed = entries.filter(({ events }) => events[0]?.event.type === 'SeatClaimed').length;
  const isStale =
    claimed > details.seats.filter(({ holder }) => holder !== 'open' && holder !== 'reserved').length;
  useEffect(() => {
    if (isStale) refreshDetails();
  }, [isStale, claimed, refreshDetails]);
  const passed = entries.filter(({ events }) => events[0]?.event.type === 'SeatPassed').length;
  useEffect(() => {
    if (passed > 0) refreshDetails();
  }, [passed, refreshDetails]);

  // Setting a battle aside adds no entry, so the feed does not tell of it.
  const mayBeSetAside = latest?.phase === 'playing' && !details.setAside;
  useEffect(() => {
    if (!mayBeSetAside) return undefined;
    const timer = setInterval(refreshDetails, QUIET_MS);
    return () => clearInterval(timer);
  }, [mayBeSetAside, latest?.seq, refreshDetails]);

  if (!latest || (entries.length === 0 && !recording)) {
    if (!error) return <Loading what="the battle" />;
    return <Unavailable what="the battle" error={error} retry={closed ? retry : feed.restart} />;
  }
  const { viewer } = (answering ?? feed).reader;
  const seat = viewer === 'spectator' ? null : viewer;
  return (
    <Screen
      {...setting}
      {...{ feed, recording, latest, entries, refreshDetails }}
      info={details}
      notices={<ErrorNotice error={error} />}
    >
      {(cursor, review) =>
        closed ? (
          <StoredEnding {...{ details, latest, review }} reader={feed.reader} />
        ) : (
          <>
            {cursor.at === null && details.table === 'real' && (
              <OnTheTable
                {...{ entries, latest }}
                tabletop={game.tabletop}
                reader={details.mySeats.length > 1 ? null : seat}
              />
            )}
            <Decision
              key={seat}
              {...{ game, details, seat, cursor }}
              feed={answering ?? feed}
              inTheOpen={answering !== undefined}
              onSeated={refreshDetails}
            >
              {handOver}
            </Decision>
            {details.mySeats.length > 0 && isTabletop(details) && <StayAwake />}
          </>
        )
      }
    </Screen>
  );
}
