import { useMemo, useState } from 'react';
import type { Editor, Work } from '../../games/editor-kit/editor-context';
import { recorded, redone, undone, type History } from '../document/history';
import { samePath, type Path, type ScenarioFile } from '../../games/editor-kit/paths';
import { problemsIn } from '../../games/editor-kit/problems';
import { faultOf } from '../../games/editor-kit/faults';
import type { GameEditor, Tool } from '../../games/editor-kit/game-editor';
import { terrainIn } from '../board/terrain-items';
import { packOf, scenarioOf, viewOf } from '../document/preview';

export function useEditorState(game: GameEditor, start: Work): Editor {
  const [history, setHistory] = useState<History<Work>>({ past: [], present: start, future: [] });
  const [previewed, preview] = useState<ScenarioFile | null>(null);
  const [selection, setSelection] = useState<{ path?: Path; corner?: number }>({});
  const [tool, setTool] = useState<Tool>();

  const work = history.present;
  const file = previewed ?? work.file;
  const pack = useMemo(() => packOf(game, work.pack), [game, work.pack]);
  const problems = useMemo(() => problemsIn(game.ruleset, work.file, pack), [game, work.file, pack]);
  const shown = useMemo(() => {
    const scenario = scenarioOf(game, file);
    const view = viewOf(game, scenario, pack);
    const items = [...terrainIn(scenario), ...game.itemsIn(scenario, pack)];
    const faults = problems.map((problem) => faultOf(problem, game, scenario, items));
    return { scenario, view, items, faults, table: game.ui.tableOf(view) };
  }, [game, file, pack, problems]);

  function change(changes: Partial<Work>, run?: string): void {
    preview(null);
    setHistory((before) => recorded(before, { ...before.present, ...changes }, run));
  }

  function travel(step: typeof undone): void {
    const after = step(history);
    const scenarioAfter = scenarioOf(game, after.present.file);
    const count = terrainIn(scenarioAfter).length + game.itemsIn(scenarioAfter, pack).length;
    // Paths shift when items come and go, so a selection or a tool could end up on a neighbour.
    setSelection(count === shown.items.length ? { path: selection.path } : {});
    setTool(undefined);
    setHistory(after);
  }

  return {
    game,
    work,
    file,
    pack,
    ...shown,
    preview,
    tool,
    setTool,
    edit: (edited, run) => change({ file: edited }, run),
    make: (made) => {
      change({ file: made.file });
      setSelection({ path: made.path });
    },
    setPack: (text) => {
      change({ pack: text });
      setTool(undefined);
    },
    setWork: (replacement) => {
      change(replacement);
      setSelection({});
      setTool(undefined);
    },
    undo: history.past.length > 0 ? () => travel(undone) : undefined,
    redo: history.future.length > 0 ? () => travel(redone) : undefined,
    selected: shown.items.find(({ path }) => samePath(path, selection.path)),
    corner: selection.corner,
    select: (path, corner) => setSelection({ path, corner }),
  };
}
