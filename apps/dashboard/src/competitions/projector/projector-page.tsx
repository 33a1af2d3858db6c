'use client';

import { formatOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Button, classes, Emblem, Row, useTitle } from '../../ui';
import { QrCode } from '../../ui/qr-code';
import { publishedRounds, type Competition, type CompetitionProps } from '../data/competition';
import { WithCompetition } from '../data/with-competition';
import { isOpen } from '../game-words';
import { RoundTimer } from '../rounds/round-timer';
import { Bracket } from '../standings/bracket';
import { projectedPages } from '../standings/bracket-trees';
import { Podium } from '../standings/podium';
import { Board } from './board';
import { awardsBoard, pairingsBoard, playersBoard, standingsBoard } from './boards';
import { WithMission } from './mission-board';
import { usePaging } from './paging';
import styles from './projector.module.css';
import { matchesBoard, takingTurns, teamStandingsBoard } from './team-boards';

/** An announcement of more letters than this is set smaller, to fit above the boards. */
const SHORT_NEWS = 120;

function headline(competition: Competition): string {
  const { status, format, checkInOpen } = competition;
  const round = publishedRounds(competition).at(-1);
  if (status === 'finished') return 'Final results';
  if (formatOf(format).hasChallenges) return 'The ladder';
  if (!round) return checkInOpen ? 'Check-in is open' : 'Welcome';
  return round.name;
}

function Boards({ competition, turn }: CompetitionProps & { turn: number }): ReactNode {
  const { status, format, bracket, rounds } = competition;
  const round = publishedRounds(competition).at(-1);
  if (!round && !formatOf(format).hasChallenges) return <Board {...playersBoard(competition)} turn={turn} />;
  const hasTeams = competition.teamSize !== null;
  const pages = round ? projectedPages(bracket, round.number) : [];
  const challenges = { sideNames: [], games: rounds.flatMap(({ games }) => games).filter(isOpen) };
  const podium = (
    <div className={styles.podium}>
      <Podium competition={competition} />
    </div>
  );
  // An organiser can read the awards sooner, and it is usually an organiser who projects.
  const awards = competition.scoresShown && competition.awards.length > 0 && (
    <Board {...awardsBoard(competition)} turn={turn} />
  );
  if (awards && pages.length > 0 && status === 'finished' && turn % (pages.length + 1) === 0)
    return (
      <>
        {podium}
        {awards}
      </>
    );
  if (pages.length > 0) {
    return (
      <WithMission round={round} turn={turn}>
        {(own) => (
          <div className={styles.knockout}>
            <Podium competition={competition} />
            <Bracket competition={competition} trees={pages.at(own % pages.length)} />
          </div>
        )}
      </WithMission>
    );
  }
  return (
    <>
      {awards && !round?.unreported ? (
        awards
      ) : status === 'finished' ? (
        podium
      ) : (
        <Board
          {...takingTurns(
            hasTeams && !!round && matchesBoard(round),
            pairingsBoard(round && !formatOf(format).hasChallenges ? round : challenges),
            turn,
          )}
        />
      )}
      {!formatOf(format).isKnockout && (
        <WithMission round={round} turn={turn}>
          {(own) => (
            <Board
              {...takingTurns(hasTeams && teamStandingsBoard(competition), standingsBoard(competition), own)}
            />
          )}
        </WithMission>
      )}
    </>
  );
}

function Projector({ competition }: CompetitionProps): ReactNode {
  const { name, link, hallLink, status } = competition;
  const { turn, paused, setPaused } = usePaging();
  const round = publishedRounds(competition).at(-1);
  const code = hallLink ?? { ...link, url: `${link.url}/me${location.search}` };
  const [news] = competition.announcements;
  useTitle(`${name}: projector`);
  return (
    <div className={styles.hall}>
      <header className={styles.top}>
        <Emblem path={competition.club.badgePath} />
        <div className={styles.titles}>
          <p>{name}</p>
          <h1>{headline(competition)}</h1>
          {round && round.unreported > 0 && !formatOf(competition.format).hasChallenges && (
            <p>{(round.scenario ?? round.mission)?.name}</p>
          )}
        </div>
        {round?.timer && round.unreported > 0 && <RoundTimer timer={round.timer} />}
        {status !== 'finished' && (
          <figure className={styles.code} data-link={code.url}>
            <figcaption>
              Scan for your table
              {code.loopbackOnly && (
                <small>
                  Phones cannot reach this server. Start it with <code>--host 0.0.0.0</code>
                </small>
              )}
            </figcaption>
            <QrCode text={code.url} />
          </figure>
        )}
      </header>
      {news && (
        <aside role="status" className={classes(styles.news, news.text.length > SHORT_NEWS && styles.long)}>
          {news.text}
        </aside>
      )}
      <div className={styles.boards}>
        <Boards competition={competition} turn={turn} />
      </div>
      <Row className={styles.controls}>
        <Button size="small" tone="quiet" icon={paused ? 'play' : 'pause'} onClick={() => setPaused(!paused)}>
          {paused ? 'Turn the pages' : 'Hold this page'}
        </Button>
        {document.fullscreenEnabled && (
          <Button
            size="small"
            tone="quiet"
            icon="fit"
            onClick={() =>
              void (document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen())
            }
          >
            Full screen
          </Button>
        )}
      </Row>
    </div>
  );
}

/** It shows only what is published, even to an organiser. */
export function ProjectorPage(): ReactNode {
  return <WithCompetition page={Projector} />;
}
