import { bySide } from '@sandtable/battle';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { MapProvider } from '../../map';
import { ErrorNotice, Explained, useTitle } from '../../ui';
import { MapOverlays } from '../analysis';
import { ChancesBar } from '../chances/chances-bar';
import { Puzzle, useCalibratedReview, useCoach, useHint, type Coach } from '../coach';
import { BackToTable } from './back-to-table';
import { NewsCard } from '../news/news-card';
import { useNews } from '../news/use-news';
import { NotesProvider, NoteArrows, useNotes, useNoteMarks } from '../notes';
import { TablePhoto } from '../photos';
import { Lagging } from '../replay/lagging';
import type { ReviewProps } from '../replay/review-props';
import { ReplayControls } from '../replay/replay-controls';
import type { Cursor } from '../replay/use-cursor';
import { useReplay, type ReplayInput, type Replaying } from '../replay/use-replay';
import styles from './battle.module.css';
import { Board } from './board';
import { seatName, type Details, type BattleInfo } from '../details';
import { useIsRated } from '../use-is-rated';
import { SideTabs } from './side-tabs';
import { Roster } from './roster';
import { Scoreboard } from './scoreboard';
import { SideCards } from './side-card';
import { earlierStatusOf, statusOf } from './status';
import { StatusLine } from './status-line';

interface ScreenProps extends Omit<ReplayInput, 'sideNames'> {
  info: BattleInfo;
  /** Null for a file or a lesson. */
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
  coach,
  ...props
}: ScreenProps & { replaying: Replaying; review: ReviewProps; coach: Coach }): ReactNode {
  const { game, info, details, feed, recording, latest, skew, notices, children } = props;
  const { shown, entries, cursor, timelineState, eyes, turns, turningPoints } = replaying;
  const seat = !feed || feed.reader.viewer === 'spectator' ? null : feed.reader.viewer;
  const status = statusOf(info, latest, seat);
  const { name } = info.scenario;
  useTitle(status.mine ? `● Your turn · ${name}` : name);
  const live = latest.phase !== 'closed';
  const table = game.tableOf(shown.game);
  const { toggleBookmark } = useNotes();
  const landmarks = { turns, turningPoints, notes: useNoteMarks() };
  const isWatching = info.mySeats.every((each) => each === 'umpire');
  const hint = useHint({ game, details, seat, state: latest, isPresent: cursor.at === null });
  const news = useNews(game, latest, replaying);
  const isRated = useIsRated(details);
  const puzzle = coach.mode === 'puzzle' ? coach.current : undefined;

  return (
    <div
      className={styles.battle}
      style={table ? ({ '--aspect': table.depth / table.width } as CSSProperties) : undefined}
      data-seq={shown.seq}
      data-hurried={cursor.hurry > 0}
      data-phase={latest.phase}
      data-mapped={table !== null}
      data-coach={coach.mode !== null}
    >
      <h1 className="visually-hidden">{name}</h1>
      <div className={styles.board}>
        <Scoreboard
          victory={game.victoryOf(shown.game)}
          state={shown}
          sideNames={review.sideNames}
          live={live}
          isRated={isRated}
        />
        <StatusLine
          status={
            shown.seq < latest.seq ? { ...status, ...earlierStatusOf(entries, shown.seq, live) } : status
          }
          state={shown}
          live={live}
          knownTo={eyes?.side ? review.sideNames[eyes.side] : null}
          onReturn={cursor.at !== null && live ? () => cursor.goTo(null) : undefined}
        >
          {hint.button}
        </StatusLine>
        {notices}
        <ErrorNotice error={replaying.error} />
        {table ? (
          <Board
            game={game}
            table={table}
            replaying={replaying}
            isBare={coach.current !== undefined}
            newsSince={cursor.at === null ? news?.since : undefined}
          >
            <NoteArrows {...review} />
            {recording && <MapOverlays {...review} />}
          </Board>
        ) : (
          <Roster game={game} replaying={replaying} scenario={info.scenario}>
            <TablePhoto {...review} />
          </Roster>
        )}
        {live && isWatching && latest.phase !== 'seating' && review.stored && (
          <ChancesBar battle={review.stored} at={cursor.at} sideNames={review.sideNames} />
        )}
        <ReplayControls
          {...landmarks}
          cursor={cursor}
          stops={timelineState.stops}
          eyes={eyes}
          sideNames={review.sideNames}
          stepMistake={coach.mode && coach.step}
          toggleBookmark={details && toggleBookmark}
          toggleRoutine={() => timelineState.setEverything(!timelineState.everything)}
        />
      </div>
      <Lagging hurry={cursor.hurry}>
        <div className={styles.column}>
          <BackToTable />
          {hint.advice && <div className={styles.hint}>{hint.advice}</div>}
          {puzzle && recording ? (
            <div className={styles.puzzle}>
              <Puzzle key={puzzle.seq} {...review} replay={recording.replay} coach={coach} mistake={puzzle} />
            </div>
          ) : (
            <>
              {children(cursor, review)}
              {news && <NewsCard news={news} cursor={cursor} />}
              <SideTabs
                info={info}
                details={details}
                refreshDetails={props.refreshDetails}
                seat={seat}
                review={review}
                coach={coach}
                timeline={{ timelineState, cursor, landmarks, eyes: eyes?.side ?? null }}
              />
            </>
          )}
        </div>
        <SideCards game={game} info={info} state={shown} skew={cursor.at === null ? skew : null} />
      </Lagging>
    </div>
  );
}

/** A battle's page: live, finished, or opened from a file. */
export function Screen(props: ScreenProps): ReactNode {
  const { game, info, feed, recording } = props;
  const sideNames = useMemo(() => bySide((side) => seatName(info, side)), [info]);
  const replaying = useReplay({ ...props, sideNames });
  const { file = null, replay = null } = recording ?? {};
  const stored = feed && props.details ? { id: feed.reader.id, key: feed.reader.key } : null;
  const coach = useCoach({ game, stored, file }, replaying, {
    mySeats: info.mySeats,
    winner: props.latest.result?.winner,
  });
  const analysis = useCalibratedReview(recording, coach.coaching?.calibration);
  const { turningPoints } = analysis ?? replaying;
  const review: ReviewProps = {
    game,
    sideNames,
    file,
    replay,
    review: analysis,
    stored,
    coaching: coach.coaching,
    openCoach: coach.mode ? null : () => coach.setMode('advice'),
    mySeats: info.mySeats,
    bot: info.seats.find(({ holder }) => holder === 'bot')?.name ?? null,
    eyes: replaying.source.eyes,
    state: replaying.shown,
    goTo: replaying.cursor.goTo,
  };
  return (
    <MapProvider>
      <NotesProvider {...review}>
        <Explained manual={game.ruleset.id}>
          <Layout {...props} replaying={{ ...replaying, turningPoints }} review={review} coach={coach} />
        </Explained>
      </NotesProvider>
    </MapProvider>
  );
}
