import { useEffect, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { Loading, TroubleNotice, Unavailable } from '../../ui';
import { useRecording } from '../replay/use-recording';
import { Decision } from './decision';
import type { Details } from './details';
import { Ending, HowToCheck } from './ending';
import type { Feed } from './feed/feed';
import { useFeed } from './feed/use-feed';
import { Screen } from './screen';
import { ExportButton } from './sharing/export-button';

export interface Setting {
  game: GameUi;
  details: Details;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  skew: number;
  refreshDetails(): void;
}

interface BattleScreenProps extends Setting {
  feed: Feed;
  /** On a shared screen, the way to pass it on. */
  handOver?: ReactNode;
}

/** A battle on this server: through one viewer's eyes while it lasts, and from its file once it has closed. */
export function BattleScreen({ feed, handOver, refreshDetails, ...setting }: BattleScreenProps): ReactNode {
  const { game, details } = setting;
  const { latest, entries, trouble: lost } = useFeed(feed);
  const closed = latest?.phase === 'closed';
  const { recording = null, trouble: unread, retry } = useRecording(game.ruleset, feed.reader, closed);
  const trouble = unread ?? lost ?? undefined;

  const claimed = entries.filter(({ events }) => events[0]?.event.type === 'SeatClaimed').length;
  const isStale =
    claimed > details.seats.filter(({ holder }) => holder !== 'open' && holder !== 'reserved').length;
  useEffect(() => {
    if (isStale) refreshDetails();
  }, [isStale, claimed, refreshDetails]);

  if (!latest || (entries.length === 0 && !recording)) {
    if (!trouble) return <Loading what="the battle" />;
    return <Unavailable what="the battle" trouble={trouble} retry={closed ? retry : feed.restart} />;
  }
  const { viewer } = feed.reader;
  const seat = viewer === 'spectator' ? null : viewer;
  return (
    <Screen
      {...setting}
      {...{ feed, recording, latest, entries }}
      particulars={details}
      notices={<TroubleNotice trouble={trouble} />}
    >
      {(cursor, review) =>
        closed ? (
          <Ending
            latest={latest}
            review={review}
            proof={<HowToCheck imported={details.imported} hash={latest.hash} />}
          >
            <ExportButton reader={feed.reader} />
          </Ending>
        ) : (
          <Decision key={seat} {...{ game, details, feed, latest, seat, cursor }} onSeated={refreshDetails}>
            {handOver}
          </Decision>
        )
      }
    </Screen>
  );
}
