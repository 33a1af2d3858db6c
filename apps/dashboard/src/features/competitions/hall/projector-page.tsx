'use client';

import type { ReactNode } from 'react';
import { Button, QrCode, Row, useTitle } from '../../../ui';
import { publishedRounds, type Competition, type CompetitionProps } from '../data/competition';
import { WithCompetition } from '../data/with-competition';
import { isOpen } from '../game-words';
import { RoundTimer } from '../rounds/round-timer';
import { Bracket } from '../standings/bracket';
import { Podium } from '../standings/podium';
import { Board } from './board';
import { pairingsBoard, playersBoard, standingsBoard } from './boards';
import styles from './hall.module.css';
import { useTurning } from './use-pages';

/** The last rounds of a knockout that fit beside the pairings: from the quarter-finals on. */
const BRACKET_COLUMNS = 3;

function headline(competition: Competition): string {
  const { status, format, checkInOpen } = competition;
  const round = publishedRounds(competition).at(-1);
  if (status === 'finished') return 'Final results';
  if (format === 'ladder') return 'The ladder';
  if (!round) return checkInOpen ? 'Check-in is open' : 'Welcome';
  return [round.name, round.scenario?.name].filter(Boolean).join(' · ');
}

function Boards({ competition, turn }: CompetitionProps & { turn: number }): ReactNode {
  const { status, format, bracket, rounds } = competition;
  const round = publishedRounds(competition).at(-1);
  if (!round && format !== 'ladder') return <Board {...playersBoard(competition)} turn={turn} />;
  const from = Math.max(0, bracket.length - BRACKET_COLUMNS);
  const knockout = round && bracket.slice(from).some((column) => column.round === round.number);
  const challenges = { scenario: null, games: rounds.flatMap(({ games }) => games).filter(isOpen) };
  return (
    <>
      {status === 'finished' ? (
        <div className={styles.podium}>
          <Podium competition={competition} />
        </div>
      ) : (
        <Board {...pairingsBoard(round && format !== 'ladder' ? round : challenges)} turn={turn} />
      )}
      {knockout ? (
        <div className={styles.bracket}>
          <Bracket competition={competition} from={from} />
        </div>
      ) : (
        format !== 'knockout' && <Board {...standingsBoard(competition)} turn={turn} />
      )}
    </>
  );
}

function Projector({ competition }: CompetitionProps): ReactNode {
  const { name, link, hallLink, status } = competition;
  const { turn, paused, setPaused } = useTurning();
  const round = publishedRounds(competition).at(-1);
  const code = hallLink ?? { ...link, url: `${link.url}/me${location.search}` };
  useTitle(`${name}: projector`);
  return (
    <div className={styles.hall}>
      <header className={styles.top}>
        <div>
          <p>{name}</p>
          <h1>{headline(competition)}</h1>
        </div>
        {round?.timer && round.unreported > 0 && <RoundTimer timer={round.timer} />}
        {status !== 'finished' && (
          <figure className={styles.code} data-link={code.url}>
            <figcaption>
              Scan for your table
              {code.loopbackOnly && (
                <small>Phones cannot reach this server. Start it with --host 0.0.0.0</small>
              )}
            </figcaption>
            <QrCode text={code.url} />
          </figure>
        )}
      </header>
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
