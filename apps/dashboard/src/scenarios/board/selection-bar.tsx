import type { ReactNode } from 'react';
import { useMapInput } from '../../map';
import { Button } from '../../ui';
import { useEditor } from '../../games/editor-kit/editor-context';
import { titleOf } from '../../games/editor-kit/faults';
import type { Item } from '../../games/editor-kit/game-editor';
import styles from './board.module.css';
import { commandsOf } from './commands';
import { selecting } from './selecting';
import { TURN_BY } from './use-keys';

function adviceFor({ shape }: Item, corner: number | undefined): string {
  if (corner !== undefined) return 'Drag this corner, or use the arrow keys.';
  if (shape?.type === 'outline') return 'Drag it, or its corners. A small dot adds a corner.';
  if (!shape) return 'It is not on the map.';
  return shape.paths.length > 1
    ? 'Drag them together, or pick one again to single him out.'
    : 'Drag it, or use the arrow keys.';
}

export function SelectionBar(): ReactNode {
  const editor = useEditor();
  useMapInput(selecting(editor));
  const { selected, corner } = editor;
  if (!selected)
    return <p>Pick anything on the map to change it, or add terrain and forces from the panel.</p>;
  const { turn, copy, remove } = commandsOf(editor);
  return (
    <>
      <p>
        <b>{titleOf(selected)}</b> <span className={styles.advice}>{adviceFor(selected, corner)}</span>
      </p>
      {turn && (
        <>
          <Button tone="quiet" icon="turnLeft" label="Turn left" onClick={() => turn(-TURN_BY)} />
          <Button tone="quiet" icon="turnRight" label="Turn right" onClick={() => turn(TURN_BY)} />
        </>
      )}
      {copy && <Button tone="quiet" icon="copy" label="Duplicate" onClick={copy} />}
      {corner === undefined ? (
        <Button tone="quiet" icon="trash" label="Delete" onClick={remove} />
      ) : (
        <Button size="small" whyNot={!remove && 'It cannot do with fewer corners.'} onClick={remove}>
          Remove corner
        </Button>
      )}
    </>
  );
}
