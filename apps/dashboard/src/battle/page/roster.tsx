import { SIDES } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { FollowButton } from '../replay/follow-button';
import type { Replaying } from '../replay/use-replay';
import { LayoutGuide } from '../real-table';
import styles from './battle.module.css';
import type { BattleInfo } from '../details';

interface RosterProps {
  game: GameUi;
  replaying: Replaying;
  scenario: BattleInfo['scenario'];
  /** A photo of the table. */
  children: ReactNode;
}

/** A card for each piece, in the map's place on a real table. Those in the latest entry stand out. */
export function Roster({
  game,
  replaying: { shown, entries, timelineState },
  scenario,
  children,
}: RosterProps): ReactNode {
  const actors = entries[shown.seq - 1]?.events.flatMap(({ units }) => units) ?? [];
  const isLaying = shown.moment.turn === 0;
  return (
    <div className={styles.realTable}>
      <LayoutGuide key={String(isLaying)} game={game} scenario={scenario} isNeeded={isLaying} />
      {children}
      <div className={styles.roster}>
        {SIDES.map((side) => (
          <ul key={side} data-side={side} aria-label={timelineState.cast.sides[side]}>
            {game.rosterOf(shown.game, side).map((id) => (
              <li key={id} data-acting={actors.includes(id)}>
                <game.PieceCard view={shown.game} id={id} />
                <FollowButton id={id} timelineState={timelineState} quiet />
              </li>
            ))}
          </ul>
        ))}
      </div>
    </div>
  );
}
