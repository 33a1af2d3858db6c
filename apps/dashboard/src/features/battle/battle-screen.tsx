import { SIDES, type BattleView, type Seat } from '@sandtable/battle';
import { useEffect, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { MapProvider } from '../../map';
import { Loading, TroubleNotice, Unavailable, useTitle } from '../../ui';
import styles from './battle.module.css';
import { Board } from './board';
import { Decision } from './decision';
import type { Details } from './details';
import type { Entry, Feed } from './feed/feed';
import { useFeed, useStateAt } from './feed/use-feed';
import { Journal } from './journal';
import { SideCard } from './side-card';
import { earlierStatusOf, statusOf } from './status';
import { StatusLine } from './status-line';
import { Stepper } from './timeline/stepper';
import { useCursor } from './timeline/use-cursor';

export interface Setting {
  game: GameUi;
  details: Details;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  skew: number;
  refreshDetails(): void;
}

interface ScreenProps extends Setting {
  feed: Feed;
  /** On a shared screen, the way to pass it on. */
  handOver?: ReactNode;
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

function LoadedScreen(
  props: ScreenProps & { latest: BattleView; entries: Entry[]; trouble: ReactNode },
): ReactNode {
  const { game, details, skew, refreshDetails, feed, handOver, latest, entries, trouble } = props;
  const seat: Seat | null = feed.reader.viewer === 'spectator' ? null : feed.reader.viewer;
  const cursor = useCursor(entries);
  const earlier = useStateAt(feed, cursor.at);
  // Fetching the step before this one makes stepping back immediate.
  useStateAt(feed, cursor.at && (cursor.stops[cursor.index - 1]?.seq ?? null));
  const shown = earlier.state ?? latest;
  const status = statusOf(details, latest, seat);
  useTitle(status.mine ? `● Your turn · ${details.scenario.name}` : details.scenario.name);

  const claimed = entries.filter(({ events }) => events[0]?.event.type === 'SeatClaimed').length;
  const isStale = claimed > details.seats.filter(({ holder }) => holder !== 'open').length;
  useEffect(() => {
    if (isStale) refreshDetails();
  }, [isStale, claimed, refreshDetails]);

  return (
    <div
      className={styles.battle}
      data-seq={shown.seq}
      data-phase={latest.phase}
      data-mapped={game.tableOf(shown.game) !== null}
    >
      <h1 className="visually-hidden">{details.scenario.name}</h1>
      <div className={styles.board}>
        <StatusLine
          status={earlier.state ? { ...status, ...earlierStatusOf(details, earlier.state) } : status}
          moment={shown.moment}
          live={latest.phase !== 'closed'}
          onReturn={cursor.at === null ? undefined : () => cursor.goTo(null)}
        />
        {trouble}
        <TroubleNotice trouble={earlier.trouble} />
        <Board game={game} feed={feed} entries={entries} state={shown} reviewing={cursor.at !== null} />
        <Stepper cursor={cursor} />
      </div>
      <div className={styles.column}>
        <Decision
          key={seat}
          game={game}
          details={details}
          feed={feed}
          latest={latest}
          seat={seat}
          cursor={cursor}
        >
          {handOver}
        </Decision>
        <Journal game={game} details={details} entries={entries} cursor={cursor} seat={seat} />
      </div>
      <div ref={neverShrink} className={styles.sides}>
        {SIDES.map((side) => (
          <SideCard
            key={side}
            game={game}
            details={details}
            state={shown}
            side={side}
            skew={cursor.at === null ? skew : null}
          />
        ))}
      </div>
    </div>
  );
}

/** A battle through one viewer's eyes. */
export function BattleScreen(props: ScreenProps): ReactNode {
  const { latest, entries, trouble } = useFeed(props.feed);
  if (!latest) {
    return trouble ? (
      <Unavailable what="the battle" trouble={trouble} retry={props.feed.restart} />
    ) : (
      <Loading what="the battle" />
    );
  }
  return (
    <MapProvider>
      <LoadedScreen
        {...props}
        latest={latest}
        entries={entries}
        trouble={<TroubleNotice trouble={trouble ?? undefined} />}
      />
    </MapProvider>
  );
}
