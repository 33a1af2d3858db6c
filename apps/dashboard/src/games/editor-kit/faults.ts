import { sideSchema, type Problem, type Side } from '@sandtable/battle';
import { startsWith, type Path } from './paths';
import type { GameEditor, MappedScenario, Item } from './game-editor';

/** A problem in the designer's words, with what it is about. */
export interface Fault {
  path: Path;
  subject: string;
  text: string;
  item?: Item;
  side?: Side;
}

function aboutTheMap({ path, message }: Problem): string | undefined {
  if (path[0] === 'map' && typeof path[4] === 'number') return 'Part of it is off the table';
  if (message.startsWith('This outline crosses itself'))
    return 'Its outline crosses itself. Move a corner to untangle it';
  return message
    .match(/^The table pack has no "[^"]*"/)?.[0]
    .concat('. Choose another, or load the pack that has it');
}

export function faultOf(problem: Problem, game: GameEditor, scenario: MappedScenario, items: Item[]): Fault {
  const { path } = problem;
  const [item] = items
    .filter((each) => startsWith(path, each.path))
    .sort((a, b) => b.path.length - a.path.length);
  const side = path[0] === 'sides' ? sideSchema.safeParse(path[1]).data : undefined;
  const text = game.reword(problem) ?? aboutTheMap(problem) ?? problem.message;
  const owner = side ? scenario.sides[side].name.trim() || `The ${side} side` : 'The scenario';
  return { path, item, side, subject: item ? titleOf(item) : owner, text: text.replace(/\.?$/, '.') };
}

export function titleOf({ name }: Item): string {
  return name.trim() || 'Unnamed';
}
