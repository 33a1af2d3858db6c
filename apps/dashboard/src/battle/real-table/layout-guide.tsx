import { SIDES } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { graphql } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import type { GameUi } from '../../games/game-ui';
import { usePreview } from '../../games/scenario-picture';
import { MapProvider, TableMap } from '../../map';
import { Hint, inchMarks, SideMark } from '../../ui';
import type { BattleInfo } from '../details';
import styles from './tabletop.module.css';

interface LayoutGuideProps {
  game: GameUi;
  scenario: BattleInfo['scenario'];
  /** True before the first turn, when the table is being laid. */
  isNeeded: boolean;
}

const ShippedScenarios = graphql(`
  query ShippedScenarios {
    scenarios {
      id
      ruleset
      name
      summary
    }
  }
`);

/** The map as a spectator would first see it, so with no hidden unit on it. */
function Guide({
  id,
  game,
  scenario: { summary, sides },
  isNeeded,
}: LayoutGuideProps & { id: string }): ReactNode {
  const view = usePreview(game, id, false);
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

/** A shipped scenario's map and briefings, for laying out the terrain on a real table. */
export function LayoutGuide(props: LayoutGuideProps): ReactNode {
  const { ruleset, name, summary } = props.scenario;
  const shipped = useRead(ShippedScenarios, {}).data?.scenarios.find(
    (each) => each.ruleset === ruleset && each.name === name && each.summary === summary,
  );
  return shipped && <Guide {...props} id={shipped.id} />;
}
