import { fieldName, type Side } from '@sandtable/battle';
import { useEffect, useState, type ReactNode } from 'react';
import { MapProvider } from '../../map';
import { Badge, Tabs } from '../../ui';
import { Board } from '../board/board';
import type { Draft } from '../storage/drafts';
import { EditorContext, useEditor } from '../../games/editor-kit/editor-context';
import styles from './editor.module.css';
import type { Fault } from '../../games/editor-kit/faults';
import type { GameEditor } from '../../games/editor-kit/game-editor';
import { Header } from './header';
import { ForcesPanel } from '../panels/forces-panel';
import { Inspector } from '../panels/inspector';
import { useShow } from '../../games/editor-kit/parts';
import { ProblemsPanel } from '../panels/problems-panel';
import { ScenarioPanel } from '../panels/scenario-panel';
import { TerrainPanel } from '../panels/terrain-panel';
import { useEditorState } from './use-editor-state';

type Tab = 'terrain' | 'forces' | 'scenario' | 'problems';

function focusField({ path }: Fault): void {
  const holder = document.querySelector(`[data-field="${CSS.escape(fieldName(path))}"]`);
  holder?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
}

function Workspace(): ReactNode {
  const { faults, selected, table, tool, select } = useEditor();
  const [tab, setTab] = useState<Tab>(table ? 'terrain' : 'forces');
  const [side, setSide] = useState<Side>('blue');
  const [sought, setSought] = useState<Fault>();
  const show = useShow();
  useEffect(() => sought && focusField(sought), [sought]);

  function goTo(fault: Fault): void {
    setSought({ ...fault });
    if (fault.item) return show(fault.item);
    select(undefined);
    setSide(fault.side ?? side);
    setTab(fault.side ? 'forces' : fault.path[0] === 'map' ? 'terrain' : 'scenario');
  }

  const tabs: { id: Tab; label: ReactNode }[] = [
    { id: 'terrain', label: 'Terrain' },
    { id: 'forces', label: 'Forces' },
    { id: 'scenario', label: 'Scenario' },
    {
      id: 'problems',
      label: <>Problems {faults.length > 0 && <Badge tone="warning">{faults.length}</Badge>}</>,
    },
  ];
  return (
    <>
      <Board onFault={goTo} />
      <div className={styles.column}>
        <div className={styles.panels}>
          <Tabs tabs={tabs} current={tab} onChange={setTab}>
            <div key={tab} className={styles.scroller}>
              {tab === 'terrain' && <TerrainPanel />}
              {tab === 'forces' && <ForcesPanel side={side} onSide={setSide} />}
              {tab === 'scenario' && <ScenarioPanel />}
              {tab === 'problems' && <ProblemsPanel onFault={goTo} />}
            </div>
          </Tabs>
        </div>
        {selected && !tool && <Inspector key={selected.path.join()} item={selected} />}
      </div>
    </>
  );
}

export function ScenarioEditor({ game, draft }: { game: GameEditor; draft: Draft }): ReactNode {
  const editor = useEditorState(game, { file: draft.file, pack: draft.pack });
  return (
    <EditorContext value={editor}>
      <MapProvider>
        <div className={styles.editor} data-mapped={editor.table !== null}>
          <Header draft={draft} />
          <Workspace />
        </div>
      </MapProvider>
    </EditorContext>
  );
}
