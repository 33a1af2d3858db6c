import { bySide } from '@sandtable/battle';
import { useMemo, type ReactNode } from 'react';
import { MapProvider } from '../../map';
import { TroubleNotice, useTitle } from '../../ui';
import { MapOverlays } from '../analysis';
import { BackToTable } from './back-to-table';
import { AnnexProvider, NoteArrows, useNotebook, useNoteMarks } from '../notes';
import { TablePhoto } from '../photos';
import type { ReviewProps } from '../replay/review-props';
import { Transport } from '../replay/transport';
import type { Cursor } from '../replay/use-cursor';
import { useReplay, type Material, type Replaying } from '../replay/use-replay';
import styles from './battle.module.css';
import { Board } from './board';
import { seatName, type Details, type Particulars } from '../details';
import { Journal } from './journal';
import { Roster } from './roster';
import { SideCards } from './side-card';
import { earlierStatusOf, statusOf } from './status';
import { StatusLine } from './status-line';

interface ScreenProps extends Omit<Material, 'sideNames'> {
  particulars: Particulars;
  /** Null for a file. */
  details: Details | null;
  refreshDetails?(): void;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  skew: number;
  notices?: ReactNode;
  /** The card at the head of the column: the orders, or the result. */
  children(cursor: Cursor, review: ReviewProps): ReactNode;
}

function Layout({
  replaying,
  review,
  ...props
}: ScreenProps & { replaying: Replaying; review: ReviewProps }): ReactNode {
  const { game, particulars, details, feed, recording, latest, skew, notices, children } = props;
  const { shown, entries, cursor, story, eyes, turns, turningPoints } = replaying;
  const seat = !feed || feed.reader.viewer === 'spectator' ? null : feed.reader.viewer;
  const status = statusOf(particulars, latest, seat);
  const { name } = particulars.scenario;
  useTitle(status.mine ? `● Your turn · ${name}` : name);
  const live = latest.phase !== 'closed';
  const table = game.tableOf(shown.game);
  const { toggleBookmark } = useNotebook();
  const landmarks = { turns, turningPoints, notes: useNoteMarks() };

  return (
    <div
      className={styles.battle}
      data-seq={shown.seq}
      data-phase={latest.phase}
      data-mapped={table !== null}
    >
      <h1 className="visually-hidden">{name}</h1>
      <div className={styles.board}>
        <StatusLine
          status={
            shown.seq < latest.seq ? { ...status, ...earlierStatusOf(entries, shown.seq, live) } : status
          }
          state={shown}
          live={live}
          knownTo={eyes?.side ? review.sideNames[eyes.side] : null}
          onReturn={cursor.at !== null && live ? () => cursor.goTo(null) : undefined}
        />
        {notices}
        <TroubleNotice trouble={replaying.trouble} />
        {table ? (
          <Board game={game} table={table} replaying={replaying}>
            <NoteArrows {...review} />
            {recording && <MapOverlays {...review} />}
          </Board>
        ) : (
          <Roster game={game} replaying={replaying} scenario={particulars.scenario}>
            <TablePhoto {...review} />
          </Roster>
        )}
        <Transport
          {...landmarks}
          cursor={cursor}
          stops={story.stops}
          eyes={eyes}
          sideNames={review.sideNames}
          toggleBookmark={details && toggleBookmark}
          toggleRoutine={() => story.setEverything(!story.everything)}
        />
      </div>
      <div className={styles.column}>
        <BackToTable />
        {children(cursor, review)}
        <Journal
          particulars={particulars}
          details={details}
          refreshDetails={props.refreshDetails}
          seat={seat}
          review={review}
          timeline={{ story, cursor, landmarks, eyes: eyes?.side ?? null }}
        />
      </div>
      <SideCards
        game={game}
        particulars={particulars}
        state={shown}
        skew={cursor.at === null ? skew : null}
      />
    </div>
  );
}

/** A battle's page: live, finished, or opened from a file. */
export function Screen(props: ScreenProps): ReactNode {
  const { game, particulars, feed, recording } = props;
  const sideNames = useMemo(() => bySide((side) => seatName(particulars, side)), [particulars]);
  const replaying = useReplay({ ...props, sideNames });
  const { file = null, replay = null, review: analysis = null } = recording ?? {};
  const review: ReviewProps = {
    game,
    sideNames,
    file,
    replay,
    review: analysis,
    stored: feed?.reader ? { id: feed.reader.id, key: feed.reader.key } : null,
    mySeats: particulars.mySeats,
    eyes: replaying.source.eyes,
    state: replaying.shown,
    lastSeq: replaying.cursor.last,
    goTo: replaying.cursor.goTo,
  };
  return (
    <MapProvider>
      <AnnexProvider {...review}>
        <Layout {...props} replaying={replaying} review={review} />
      </AnnexProvider>
    </MapProvider>
  );
}
