import type { Table } from '@sandtable/battlefield';
import { createContext, useContext } from 'react';
import type { Made, Path, ScenarioFile } from './paths';
import type { Fault } from './faults';
import type { GameEditor, MappedScenario, Item, Tool } from './game-editor';

/** What undo covers: the scenario, and the text of its own table pack. */
export interface Work {
  file: ScenarioFile;
  pack: string | null;
}

export interface Editor<Scenario extends MappedScenario = MappedScenario, Pack = unknown> {
  game: GameEditor;
  work: Work;
  /** For editing. During a drag, it is the file as a drop would leave it. */
  file: ScenarioFile;
  /** For reading: the same with its defaults. */
  scenario: Scenario;
  pack: Pack;
  /** The game's view of the start, with nothing hidden. */
  view: unknown;
  table: Table | null;
  items: Item[];
  faults: Fault[];
  /** One step of undo, or part of the last if it has the same `run`. */
  edit(file: ScenarioFile, run?: string): void;
  /** An edit that selects what it made. */
  make(made: Made): void;
  /** Shows a file without recording it. */
  preview(file: ScenarioFile | null): void;
  setPack(text: string | null): void;
  /** Replaces all of it, as one step of undo. */
  setWork(work: Work): void;
  undo?(): void;
  redo?(): void;
  selected: Item | undefined;
  /** Which corner of the selected outline is singled out. */
  corner: number | undefined;
  select(path: Path | undefined, corner?: number): void;
  tool: Tool | undefined;
  setTool(tool: Tool | undefined): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor<Scenario extends MappedScenario = MappedScenario, Pack = unknown>(): Editor<
  Scenario,
  Pack
> {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('This belongs inside the editor.');
  return editor as Editor<Scenario, Pack>;
}
