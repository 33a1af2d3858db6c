import { SIDES, type BattleView } from '@sandtable/battle';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { TableMap, useCamera } from '../../map';
import styles from './battle.module.css';
import type { Entry, Feed } from './feed/feed';
import { useStateAt } from './feed/use-feed';
import { recentEvents } from './timeline/history';

interface BoardProps {
  game: GameUi;
  feed: Feed;
  entries: readonly Entry[];
  state: BattleView;
  /** True while the state is an earlier one. */
  reviewing: boolean;
}

/** The map; or, for a real table, a card for each piece. */
export function Board({ game, feed, entries, state: { game: view, seq }, reviewing }: BoardProps): ReactNode {
  const table = game.tableOf(view);
  const { recent, since } = useMemo(() => recentEvents(entries, seq), [entries, seq]);
  const earlier = useStateAt(feed, table && since).state;
  const camera = useCamera();
  const showActors = useEffectEvent(() => {
    const actors = entries[seq - 1]?.events.flatMap(({ units }) => units) ?? [];
    camera.reveal(table?.pieces.filter(({ id }) => actors.includes(id)).map(({ pose }) => pose) ?? []);
  });
  useEffect(() => {
    if (reviewing) showActors();
  }, [reviewing, seq]);

  if (!table) {
    return (
      <div className={styles.roster}>
        {SIDES.map((side) => (
          <ul key={side}>
            {game.rosterOf(view, side).map((id) => (
              <li key={id}>
                <game.PieceCard view={view} id={id} />
              </li>
            ))}
          </ul>
        ))}
      </div>
    );
  }
  return (
    <div className={styles.map}>
      <TableMap table={table} describe={(id) => <game.PieceCard view={view} id={id} />}>
        <game.MapLayers view={view} recent={recent} before={earlier && game.tableOf(earlier.game)} />
      </TableMap>
    </div>
  );
}
