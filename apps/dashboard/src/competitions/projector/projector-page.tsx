'use client';

import { traitsOf, scoringOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Button, classes, Emblem, Loading, Row, useTitle } from '../../ui';
import { QrCode } from '../../ui/qr-code';
import { publishedRounds, type Competition, type CompetitionProps } from '../data/competition';
import { WithCompetition } from '../data/with-competition';
import { useDetails } from '../data/details';
import { AWARD_DETAILS } from '../scoring/awards';
import { RoundTimer } from '../rounds/round-timer';
import { Bracket, BRACKET_DETAILS } from '../standings/bracket';
import { projectedPages } from '../standings/bracket-trees';
import { Podium } from '../standings/podium';
import { Board } from './board';
import { awardsBoard } from './boards';
import { turnBesideMission, WithMission } from './mission-board';
import { usePaging } from './paging';
import styles from './projector.module.css';
import { takingTurns, teamStandingsBoard } from './team-boards';
import { usePairingBoards, useStandingsBoard } from './use-boards';

/** An announcement of more letters than this is set smaller, to fit above the boards. */
const SHORT_NEWS = 120;

function headline(competition: Competition): string {
  const { status, format, checkInOpen } = competition;
  const round = publishedRounds(competition).at(-1);
  if (status === 'finished') return 'Final results';
  if (traitsOf(format).hasChallenges) return 'The ladder';
  if (!round) return checkInOpen ? 'Check-in is open' : 'Welcome';
  return round.name;
}

function Boards({ competition, turn }: CompetitionProps & { turn: number }): ReactNode {
  const { status, format, plan } = competition;
  const round = publishedRounds(competition).at(-1);
  const hasTeams = competition.teamSize !== null;
  const hasBracket = competition.bracketRounds.length > 0;
  // An organiser can read the awards sooner, and it is usually an organiser who projects.
  const hasAwards = competition.scoresShown && scoringOf(plan.settings).awards.length > 0;
  const pairings = usePairingBoards(competition, turn);
  const standings = useStandingsBoard(
    competition,
    Math.floor(turnBesideMission(round, turn) / (hasTeams ? 2 : 1)),
  );
  const knockout = useDetails(competition, BRACKET_DETAILS, { pause: !hasBracket }).data;
  const awarded = useDetails(competition, AWARD_DETAILS, { pause: !hasAwards }).data;
  if (!pairings) return <Loading what="the boards" />;
  if (!round && !traitsOf(format).hasChallenges) return <Board {...pairings.players} turn={turn} />;
  const pages = round && hasBracket && knockout ? projectedPages(knockout.bracket, round.number) : [];
  const podium = (
    <div className={styles.podium}>
      <Podium competition={competition} />
    </div>
  );
  const awards = hasAwards && awarded && <Board {...awardsBoard(awarded)} turn={turn} />;
  if (awards && pages.length > 0 && status === 'finished' && turn % (pages.length + 1) === 0)
    return (
      <>
        {podium}
        {awards}
      </>
    );
  if (knockout && pages.length > 0) {
    return (
      <WithMission round={round} turn={turn}>
        {(own) => (
          <div className={styles.knockout}>
            <Podium competition={competition} />
            <Bracket competition={knockout} trees={pages.at(own % pages.length)} />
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
        <Board {...takingTurns(pairings.matches, pairings.players, turn)} />
      )}
      {!traitsOf(format).isKnockout && standings && (
        <WithMission round={round} turn={turn}>
          {(own) => <Board {...takingTurns(hasTeams && teamStandingsBoard(competition), standings, own)} />}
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
          {round && round.unreported > 0 && !traitsOf(competition.format).hasChallenges && (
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
