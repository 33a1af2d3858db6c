import { withoutAliases } from '@sandtable/game-graphql';
import { Suspense, useMemo, type ReactNode } from 'react';
import { useRead } from '../api/use-read';
import type { GameUi } from './game-ui';
import { listedGame, useGame, type ListedGame } from './catalogue';
import { TablePicture } from '../map';
import styles from './scenario-picture.module.css';

interface Pictured {
  id: string;
  ruleset: string;
  saved: boolean;
}

const PLACEHOLDER = <div className={styles.noPicture} />;

export function ViewPicture({ game, view }: { game: GameUi; view: unknown }): ReactNode {
  const table = view ? game.tableOf(view) : null;
  if (!table) return PLACEHOLDER;
  return (
    <TablePicture table={table}>
      <game.MapLayers view={view} />
    </TablePicture>
  );
}

/** A scenario as a spectator sees it at the start. Undefined until it has come, and if there is no such scenario. */
export function usePreview({ wire }: GameUi, id: string, saved: boolean): unknown {
  const [field, type] = saved ? ['savedScenario', 'SavedScenario'] : ['scenario', 'Scenario'];
  const query = `query Picture($id:ID!){found:${field}(id:$id){...on ${type}{preview${wire.view}}}}`;
  const { data } = useRead<{ found: { preview?: unknown } }, object>(query, { id });
  return useMemo(() => withoutAliases(data?.found.preview), [data]);
}

function FetchedPicture({
  listed,
  id,
  saved,
}: Omit<Pictured, 'ruleset'> & { listed: ListedGame }): ReactNode {
  const game = useGame(listed);
  return <ViewPicture game={game} view={usePreview(game, id, saved)} />;
}

/** A scenario's table, as a spectator sees it at the start. */
export function ScenarioPicture({ id, ruleset, saved }: Pictured): ReactNode {
  const listed = listedGame(ruleset);
  if (!listed) return PLACEHOLDER;
  return (
    <Suspense fallback={PLACEHOLDER}>
      <FetchedPicture key={id} listed={listed} id={id} saved={saved} />
    </Suspense>
  );
}
