import { tableFrom, terrainKindSchema, type TerrainKind } from '@sandtable/battlefield';
import { memo, type ReactNode } from 'react';
import { TablePicture } from '../../map';
import { Button, Hint } from '../../ui';
import { draggedOut, pairOf } from '../../games/editor-kit/shapes';
import { withValue } from '../../games/editor-kit/paths';
import { useEditor } from '../../games/editor-kit/editor-context';
import styles from '../../games/editor-kit/panels.module.css';
import { Columns, Section, ItemList, ToolButton } from '../../games/editor-kit/parts';
import { Setting } from '../../games/editor-kit/setting';
import { TERRAIN, terrainTool } from '../board/terrain-items';

const Swatch = memo(function Swatch({ kind }: { kind: TerrainKind }): ReactNode {
  const points = draggedOut(terrainTool(kind).dragged, { x: 60, y: 240 }, { x: 390, y: 60 }).map(pairOf);
  return <TablePicture table={tableFrom({ width: 4.5, depth: 3, terrain: [{ kind, points }] })} />;
});

export function TerrainPanel(): ReactNode {
  const { game, file, table, edit } = useEditor();
  if (!table) {
    return (
      <Section title="Table">
        <Hint>This scenario has no map, so it is for a real table. Give it one to play it on screen.</Hint>
        <Button onClick={() => edit(withValue(file, ['map'], game.blank.map))}>Add a table</Button>
      </Section>
    );
  }
  return (
    <>
      <Section title="Draw">
        <div className={styles.swatches}>
          {terrainKindSchema.options.map((kind) => (
            <ToolButton key={kind} tool={terrainTool(kind)}>
              <Swatch kind={kind} />
              {terrainTool(kind).name}
            </ToolButton>
          ))}
        </div>
      </Section>
      <Section title="Table, in inches">
        <Columns>
          <Setting path={['map', 'width']} label="West to east" />
          <Setting path={['map', 'depth']} label="North to south" />
        </Columns>
      </Section>
      <Section title="On the table" path={TERRAIN}>
        <ItemList of={TERRAIN} empty="Open ground, so far." />
      </Section>
    </>
  );
}
