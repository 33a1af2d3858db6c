import { bySide, LocalBattle, viewOf, type Ruleset, type ScenarioBase, type Setup } from '@sandtable/battle';
import { optionsOf } from './options';
import type { Briefing } from './scenarios.shapes';

/** Built from an allow-list: the rest of a scenario may say where hidden units are. */
export function briefingOf(ruleset: Ruleset, { id, name, summary, sides, options }: ScenarioBase): Briefing {
  return {
    id,
    ruleset: ruleset.id,
    name,
    summary,
    sides: bySide((side) => ({ name: sides[side].name, briefing: sides[side].briefing })),
    options: optionsOf(ruleset, options),
  };
}

export function previewOf(ruleset: Ruleset, setup: Setup): unknown {
  const { battle } = new LocalBattle(ruleset, setup, 'preview');
  return viewOf(ruleset, battle, 'spectator').game;
}
