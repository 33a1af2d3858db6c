import type { BySide, Problem, ScenarioBase, Side, Ruleset } from '@sandtable/battle';
import type { Edge, MapFile, PlaceFile, Point } from '@sandtable/battlefield';
import type { ComponentType, ReactNode } from 'react';
import type { GameUi } from '../game-ui';
import type { Shape } from './shapes';
import type { Made, Path, ScenarioFile } from './paths';

/** What the editor relies on in every game's scenario, with its defaults filled in. */
export interface MappedScenario extends ScenarioBase {
  map?: MapFile;
  objectives: { name: string }[];
  sides: BySide<{ name: string; briefing: string; edge: Edge }>;
}

/** Anything that can be selected: a wood, a tank, a squad. */
export interface Item {
  /** Where it is in the file, which is also what tells it from others. */
  path: Path;
  name: string;
  /** A few words beside its name in a list. */
  note?: string;
  side?: Side;
  /** Missing if it is not on the table. */
  shape?: Shape;
  /** The item that it moves with, until it is singled out. */
  group?: Path;
  /** Its form. */
  details: ReactNode;
  /** For one that takes more than cutting its path out. */
  remove?(file: ScenarioFile): ScenarioFile;
  copy?(file: ScenarioFile): Made;
}

/** What a tap on the map does, in place of selecting. */
export type Tool = { id: string; name: string } & (
  | { type: 'place'; repeats?: boolean; make(file: ScenarioFile, at: PlaceFile): Made }
  | {
      type: 'draw';
      /** What one drag draws. Only a line stays open. */
      dragged: 'line' | 'box' | 'oval';
      make(file: ScenarioFile, points: [number, number][]): Made;
    }
);

/** All that the editor knows of one game. */
export interface GameEditor<Scenario extends MappedScenario = MappedScenario, Pack = unknown> {
  ui: GameUi;
  ruleset: Ruleset;
  /** An empty table, with house values for whatever a scenario must state. */
  blank: ScenarioFile & { map: MapFile };
  /** The forces and objectives. */
  itemsIn(scenario: Scenario, pack: Pack): Item[];
  /** A stand-in from which the rules can build a state, whatever is wrong with the scenario. */
  drawable(scenario: Scenario, pack: Pack): Scenario;
  /** For a problem that the rules word for somebody who is writing the file. */
  reword(problem: Problem): string | undefined;
  /** Without a place, it is for a real table. */
  objectiveAt(at?: Point): object;
  /** What terrain can be made of. */
  materialsOf(pack: Pack): { id: string; name: string }[];
  Forces: ComponentType<{ side: Side }>;
  /** The battle's length and scoring. */
  Rules: ComponentType;
}

/** Forgets a game's own types. The editor only ever hands a game its own scenario and pack. */
export function defineEditor<Scenario extends MappedScenario, Pack>(
  editor: GameEditor<Scenario, Pack>,
): GameEditor {
  return editor as unknown as GameEditor;
}
