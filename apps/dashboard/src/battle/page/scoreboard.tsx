import { capitalised, SIDES, type BattleView, type BySide } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { Victory } from '../../games/game-ui';
import { Badge, Dialog, DialogButton, GlossaryButton, Hint, RuleLink, SideMark, Stack } from '../../ui';
import styles from './scoreboard.module.css';

interface ScoreboardProps {
  victory: Victory;
  state: BattleView;
  sideNames: BySide<string>;
  /** False once the battle has closed, when there is nothing left to win. */
  live: boolean;
  isRated?: boolean;
}

export function Score({
  scores,
  victory: { unit, scoreName },
  sideNames,
}: Pick<ScoreboardProps, 'victory' | 'sideNames'> & { scores: BySide<number> }): ReactNode {
  const words = `${scoreName}: ${SIDES.map((side) => `${sideNames[side]} ${scores[side]}${unit}`).join(', ')}`;
  return (
    <span className={styles.score} role="img" title={words} aria-label={words}>
      <SideMark side="blue" /> {scores.blue + unit} – {scores.red + unit} <SideMark side="red" />
    </span>
  );
}

/** A call of time can bring the end forward, but cannot put it off. */
function lastTurnOf({ victory, state }: ScoreboardProps): number {
  return Math.min(victory.lastTurn, state.lastTurn ?? Infinity);
}

function HowToWin(props: ScoreboardProps): ReactNode {
  const { victory, state, sideNames } = props;
  const { standing, objectives, unit } = victory;
  return (
    <Stack gap={4} className={styles.explanation}>
      <ul className={styles.rules}>
        <li>Turn {lastTurnOf(props)} is the last.</li>
        {victory.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      {objectives.length > 0 && (
        <section>
          <h3>Objectives</h3>
          {objectives.map(({ id, name, worth, holder }) => (
            <p key={id} className={styles.item}>
              <strong>{capitalised(name)}</strong>
              <span>
                {holder && <SideMark side={holder} />} {holder ? sideNames[holder] : 'Not held'}
              </span>
              <small>{capitalised(worth)}</small>
            </p>
          ))}
        </section>
      )}
      {standing && (
        <section>
          <h3>{victory.scoreName}</h3>
          {SIDES.map((side) => (
            <p key={side} className={styles.item}>
              <strong>
                <SideMark side={side} /> {sideNames[side]}
              </strong>
              <span>{standing.scores[side] + unit}</span>
              <small>{standing.workings[side]}</small>
            </p>
          ))}
        </section>
      )}
      <Hint>
        {state.result &&
        standing &&
        SIDES.some((side) => state.result?.scores[side] !== standing.scores[side])
          ? 'That was the position at the end, but the result is scored otherwise: a side that is routed, concedes or runs out of time gets 0. '
          : 'A side that concedes or runs out of time scores 0, and its opponent the most that it could have. '}
        <RuleLink rule={victory.rule} />
      </Hint>
    </Stack>
  );
}

/** The turn, the score and the way to win, in one strip above the map. */
export function Scoreboard(props: ScoreboardProps): ReactNode {
  const { victory, state, sideNames, live, isRated } = props;
  const { turn } = state.moment;
  const last = lastTurnOf(props);
  const scores = state.result?.scores ?? victory.standing?.scores;
  const isOpen = live && !state.result;
  return (
    <div className={styles.scoreboard} role="group" aria-label="Turn and score">
      <strong className={styles.turn} data-last={isOpen && turn === last}>
        {turn > 0 ? `Turn ${turn} of ${last}` : `${last} ${last === 1 ? 'turn' : 'turns'}`}
      </strong>
      {scores && <Score {...{ scores, victory, sideNames }} />}
      <p className={styles.goal}>
        {isRated && (
          <>
            <Badge tone="accent">Rated</Badge>{' '}
          </>
        )}
        {isOpen ? (victory.endIsNear ?? `To win, ${victory.goal}.`) : victory.scoreName}
      </p>
      <DialogButton
        tone="quiet"
        size="small"
        icon="trophy"
        className={styles.more}
        dialog={(close) => (
          <Dialog title="How the battle is won" onClose={close}>
            <HowToWin {...props} />
          </Dialog>
        )}
      >
        {isOpen ? 'How to win' : 'Scoring'}
      </DialogButton>
      <GlossaryButton />
    </div>
  );
}
