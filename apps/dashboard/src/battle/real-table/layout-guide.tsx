import { SIDES, standardSetup, type ScenarioBase } from '@sandtable/battle';
import { useMemo, useState, type ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { MapProvider, TableMap } from '../../map';
import { Hint, inchMarks, SideMark } from '../../ui';
import styles from './tabletop.module.css';

interface LayoutGuideProps {
  game: GameUi;
  scenario: Pick<ScenarioBase, 'name' | 'summary' | 'sides'>;
  /** True before the first turn, when the table is being laid. */
  isNeeded: boolean;
}

/** A shipped scenario's map as a spectator would first see it, so with no hidden unit on it. */
function startOf({ ruleset }: GameUi, name: string, summary: string): unknown {
  const shipped = ruleset.scenarios.find((each) => each.name === name && each.summary === summary);
  return shipped && ruleset.view(ruleset.initial(standardSetup(ruleset, shipped)), 'spectator');
}

/** The scenario's map and briefings, for laying out the terrain on a real table. */
export function LayoutGuide({
  game,
  scenario: { name, summary, sides },
  isNeeded,
}: LayoutGuideProps): ReactNode {
  const view = useMemo(() => startOf(game, name, summary), [game, name, summary]);
  const [isOpen, setOpen] = useState(isNeeded);
  const table = view ? game.tableOf(view) : null;
  if (!table) return null;
  return (
    <details
      className={styles.guide}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        Lay out the table: {inchMarks(table.width)} by {inchMarks(table.depth)}
      </summary>
      {isOpen && (
        <>
          <div className={styles.plan} style={{ aspectRatio: table.width / table.depth }}>
            <MapProvider>
              <TableMap table={table}>
                <game.MapLayers view={view} />
              </TableMap>
            </MapProvider>
          </div>
          <Hint>
            {summary} Use the terrain that you have: Sandtable takes your word for every measurement.
          </Hint>
          {SIDES.map((side) => (
            <p key={side}>
              <SideMark side={side} /> <strong>{sides[side].name}.</strong> {sides[side].briefing}
            </p>
          ))}
        </>
      )}
    </details>
  );
}
