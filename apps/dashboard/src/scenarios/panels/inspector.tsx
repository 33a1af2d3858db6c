import { isPointOnTable } from '@sandtable/battlefield';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button, Notice, SideMark, Stack } from '../../ui';
import { commandsOf } from '../board/commands';
import { moved, pointsOf } from '../../games/editor-kit/shapes';
import { useEditor } from '../../games/editor-kit/editor-context';
import { titleOf } from '../../games/editor-kit/faults';
import type { Item } from '../../games/editor-kit/game-editor';
import styles from '../../games/editor-kit/panels.module.css';

/** The selected item's form, and what is wrong with it. */
export function Inspector({ item }: { item: Item }): ReactNode {
  const editor = useEditor();
  const { file, table, faults, edit, select } = editor;
  const { copy, remove } = commandsOf(editor);
  const { shape } = item;
  const isOffTable = shape && table && pointsOf(file, shape).some((point) => !isPointOnTable(table, point));
  const heading = useRef<HTMLElement>(null);
  // On a phone it opens above the list that it was picked from, which may be out of sight.
  useEffect(() => void heading.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section aria-label="Selection" className={styles.inspector}>
      <header ref={heading}>
        {item.side && <SideMark side={item.side} />}
        <h2>{titleOf(item)}</h2>
        {!table && copy && <Button tone="quiet" size="small" icon="copy" label="Duplicate" onClick={copy} />}
        {!table && <Button tone="quiet" size="small" icon="trash" label="Delete" onClick={remove} />}
        <Button tone="quiet" size="small" icon="close" label="Deselect" onClick={() => select(undefined)} />
      </header>
      <Stack>
        {faults.map(
          (fault, index) =>
            fault.item === item && (
              <Notice key={index} tone="warning">
                {fault.text}
              </Notice>
            ),
        )}
        {isOffTable && (
          <Button onClick={() => edit(moved(file, shape, { x: 0, y: 0 }))}>Bring it onto the table</Button>
        )}
        {item.details}
      </Stack>
    </section>
  );
}
