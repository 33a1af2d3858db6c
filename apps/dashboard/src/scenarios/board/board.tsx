import type { ReactNode } from 'react';
import { TableMap } from '../../map';
import { Icon } from '../../ui';
import { useEditor } from '../../games/editor-kit/editor-context';
import type { Fault } from '../../games/editor-kit/faults';
import styles from './board.module.css';
import { Highlights } from './highlights';
import { SelectionBar } from './selection-bar';
import { DrawingBar, PlacingBar } from './tool-bars';
import { shortcutFor, useKeys } from './use-keys';

function Verdict({ onFault }: { onFault(fault: Fault): void }): ReactNode {
  const [first, ...others] = useEditor().faults;
  return (
    <div role="status" aria-label="Readiness" className={styles.verdict} data-ready={!first}>
      <Icon name={first ? 'warning' : 'check'} />
      {first ? (
        <button onClick={() => onFault(first)}>
          {!first.text.startsWith(first.subject) && <b>{first.subject}:</b>} {first.text}
        </button>
      ) : (
        'Ready to play.'
      )}
      {others.length > 0 && <span>and {others.length} more</span>}
    </div>
  );
}

export function Board({ onFault }: { onFault(fault: Fault): void }): ReactNode {
  const editor = useEditor();
  const { game, view, table, tool } = editor;
  useKeys((event) => shortcutFor(editor, event));
  return (
    <section className={styles.board} data-mapped={table !== null}>
      {table && (
        <>
          <div role="toolbar" aria-label="Map tools" className={styles.bar} data-busy={tool !== undefined}>
            {!tool && <SelectionBar />}
            {tool?.type === 'place' && <PlacingBar tool={tool} />}
            {tool?.type === 'draw' && <DrawingBar key={tool.id} tool={tool} />}
          </div>
          <div className={styles.map}>
            <TableMap table={table}>
              <game.ui.MapLayers view={view} />
              <Highlights />
            </TableMap>
          </div>
        </>
      )}
      <Verdict onFault={onFault} />
    </section>
  );
}
