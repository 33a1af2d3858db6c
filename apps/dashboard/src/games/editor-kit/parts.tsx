import { fieldName, SIDES } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { useCamera } from '../../map';
import { Button, Hint, Icon, SideMark, Stack, type ButtonProps } from '../../ui';
import { pointsOf } from './shapes';
import { samePath, startsWith, withFields, type Made, type Path, type ScenarioFile } from './paths';
import { useEditor } from './editor-context';
import { titleOf } from './faults';
import type { Item, Tool } from './game-editor';
import styles from './panels.module.css';
import { Setting } from './setting';

/** `path` makes it the place that a problem with that field leads to. */
export function Section({
  title,
  path,
  children,
}: {
  title: string;
  path?: Path;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack role="group" aria-label={title} className={styles.section} data-field={path && fieldName(path)}>
      <h3>{title}</h3>
      {children}
    </Stack>
  );
}

export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

interface ToolButtonProps extends ButtonProps {
  tool: Tool;
  /** What one tap adds to a scenario that has no map. Without it, such a scenario has no button. */
  unplaced?(file: ScenarioFile): Made;
}

export function ToolButton({ tool, unplaced, ...look }: ToolButtonProps): ReactNode {
  const { tool: inHand, file, table, edit, setTool } = useEditor();
  if (!table) return unplaced && <Button onClick={() => edit(unplaced(file).file)} {...look} />;
  const pressed = inHand?.id === tool.id;
  return <Button pressed={pressed} onClick={() => setTool(pressed ? undefined : tool)} {...look} />;
}

/** For an item that a file left without a place. Its `x` and `y` go at `at`. */
export function PlaceButton({ item, at }: { item: Path; at: Path }): ReactNode {
  const tool: Tool = {
    type: 'place',
    id: at.join(),
    name: 'Put on the table',
    make: (file, place) => ({ file: withFields(file, at, place), path: item }),
  };
  return <ToolButton tool={tool}>Put on the table</ToolButton>;
}

export function HolderSetting({ path }: { path: Path }): ReactNode {
  const { sides } = useEditor().scenario;
  return (
    <Setting
      path={path}
      label="Held at the start by"
      blank="Nobody"
      choices={SIDES.map((id) => ({ id, name: sides[id].name }))}
    />
  );
}

/** Selects an item and brings it into sight. */
export function useShow(): (item: Item) => void {
  const { file, select, setTool } = useEditor();
  const camera = useCamera();
  return ({ path, shape }) => {
    setTool(undefined);
    select(path);
    if (shape) camera.reveal(pointsOf(file, shape));
  };
}

export function ItemButton({ item }: { item: Item }): ReactNode {
  const { selected, faults } = useEditor();
  const show = useShow();
  return (
    <button
      className={styles.item}
      aria-current={samePath(item.path, selected?.path)}
      onClick={() => show(item)}
    >
      {item.side && <SideMark side={item.side} size={10} />}
      <span>{titleOf(item)}</span>
      {faults.some(({ path }) => startsWith(path, item.path)) && <Icon name="warning" size={14} />}{' '}
      <small>{item.note}</small>
    </button>
  );
}

/** The items of one list in the file. */
export function ItemList({ of, empty }: { of: Path; empty?: string }): ReactNode {
  const items = useEditor().items.filter(({ path }) => samePath(path.slice(0, -1), of));
  if (items.length === 0) return empty && <Hint>{empty}</Hint>;
  return (
    <ul className={styles.items}>
      {items.map((item) => (
        <li key={item.path.join()}>
          <ItemButton item={item} />
        </li>
      ))}
    </ul>
  );
}
