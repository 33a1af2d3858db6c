import {
  objectionToKind,
  refusalOf,
  type ActionKind,
  type Figure,
  type Prompt,
  type View,
} from '@sandtable/phoenix-command';
import { inchMarks, signed } from '../../../ui';
import { standingFire, weaponsFor } from './attacks';
import type { Intent, Tool } from './draft';
import { orderFor } from './plan';
import type { Situation } from './situation';

export const TOOL_NAMES: Record<Tool, string> = {
  move: 'Move',
  doubleTime: 'Double-time',
  moveAndFire: 'Move and fire',
  melee: 'Melee',
  disciplinedFire: 'Disciplined fire',
  raggedFire: 'Ragged fire',
  grenade: 'Grenade',
  smoke: 'Smoke',
  wait: 'Do nothing',
};

export const TOOLS = (Object.keys(TOOL_NAMES) as Tool[]).filter((tool) => tool !== 'wait');

/** What a tool does, then how to point it on a map. */
export function hintFor({ view, purpose }: Situation, { tool, atPlace }: Intent): string {
  const { distances, numbers } = view.tables;
  if (atPlace) {
    const effect = `Shots at ${signed(numbers.atPlace)} hit the nearest figure within ${inchMarks(distances.underFire)}.`;
    return view.table ? `${effect} Pick a place to fire at.` : effect;
  }
  const move = inchMarks(purpose === 'march' ? view.strategicMove : distances.move);
  const orFire = purpose === 'march' ? '' : ' Pick an enemy to fire.';
  const hints: Record<Tool, [string, string]> = {
    move: [`Up to ${move}.`, `Pick a place, or drag a figure.${orFire}`],
    doubleTime: [`Up to ${inchMarks(distances.doubleTime)}, once a turn.`, 'Pick a place, or drag a figure.'],
    moveAndFire: [`Up to ${move}, then fire.`, 'Pick a place and an enemy.'],
    melee: [`Up to ${move} into contact, then one blow.`, 'Pick an enemy.'],
    disciplinedFire: ['Stand still, for one extra shot.', 'Pick an enemy.'],
    raggedFire: [`Every shot at ${signed(numbers.ragged)}. Even Shaken figures can.`, 'Pick an enemy.'],
    grenade: [`A miss lands ${inchMarks(distances.scatter)} off.`, 'Pick an enemy, or a spot to throw at.'],
    smoke: ['Nobody can see through it.', 'Pick a spot to throw at.'],
    wait: ['Choose an action, or an enemy to fire at.', ''],
  };
  if (view.table) return hints[tool].join(' ');
  return tool === 'grenade' ? `${hints[tool][0]} With no target, he throws at a spot.` : hints[tool][0];
}

function kindFor(view: View, figure: Figure, tool: Exclude<Tool, 'wait'>): ActionKind {
  if (tool === 'smoke') return 'throw';
  return tool === 'grenade' ? standingFire(view, figure) : tool;
}

/** Why one figure cannot use a tool at all. */
export function whyNotFigure(view: View, figure: Figure, tool: Tool): string | undefined {
  if (tool === 'wait') return undefined;
  const isUnarmed =
    !['move', 'doubleTime', 'melee'].includes(tool) && weaponsFor(view, figure, tool).length === 0;
  if (isUnarmed) return `${figure.name} carries no ${tool === 'grenade' || tool === 'smoke' ? tool : 'gun'}.`;
  return objectionToKind(view, figure, kindFor(view, figure, tool))?.message;
}

/** Why none of these figures can use a tool. */
export function whyNotTool(
  situation: Situation,
  prompts: Prompt[],
  figures: Figure[],
  tool: Tool,
): string | undefined {
  const { view, purpose } = situation;
  const able = figures.find((figure) => !whyNotFigure(view, figure, tool));
  if (!able) {
    const carriers = figures.filter((figure) => weaponsFor(view, figure, tool).length > 0);
    const example = carriers[0] ?? figures[0];
    const isMissing = figures.length > 1 && carriers.length === 0 && (tool === 'grenade' || tool === 'smoke');
    return isMissing
      ? `Nobody here carries ${tool === 'smoke' ? tool : 'a grenade'}.`
      : example && whyNotFigure(view, example, tool);
  }
  if (purpose !== 'interrupt' || tool === 'raggedFire') return undefined;
  // An interrupt that allows anything but ragged fire allows a move of no distance.
  const refusal = refusalOf(view, prompts, orderFor(situation, [{ figure: able.id, kind: 'move' }]));
  return refusal?.code === 'ragged-fire-only' ? refusal.message : undefined;
}
