import { outline, unitOf, unitsOf } from '@sandtable/phoenix-command';
import { download } from '../../api/download';
import { onDemand } from '../../ui';
import { defineGame } from '../game-ui';
import wire from '../wires/phoenix-command.json';
import { Controls } from './controls';
import { effectsOf } from './effects';
import { intentsOf, PieceGhost } from './intents';
import { MapLayers } from './map-layers';
import { moreNews } from './more-news';
import { PieceCard } from './piece-card';
import { tabletop } from './real-table/tabletop';
import { SideBadge, SidePanel } from './side-panel';
import type { PhoenixCommandTypes } from './types';
import { victoryOf } from './victory';

export const phoenixCommandUi = defineGame<PhoenixCommandTypes>({
  ruleset: outline,
  wholeRuleset: download(async () => (await import('./whole-ruleset')).phoenixCommand),
  wire,
  tableOf: (view) => view.table,
  rosterOf: (view, side) => view.figures.filter((figure) => figure.side === side).map(({ id }) => id),
  keepsSecrets: (view, side) =>
    view.options.hiddenCommandPoints || unitsOf(view, side).some(({ hidden }) => hidden),
  interruption: (view, holder, prompts) => {
    const open = prompts.find((prompt) => prompt.type === 'ConfirmActionPrompt');
    const opponent = view.forces.find(({ side }) => side !== holder);
    return open && !unitOf(view, open.unit).hidden ? `${opponent?.name}: call an interrupt` : undefined;
  },
  victoryOf,
  tabletop,
  effectsOf,
  moreNews,
  intentsOf,
  PieceGhost,
  MapLayers,
  PieceCard,
  SidePanel,
  SideBadge,
  Controls,
  Corrections: onDemand(
    download(() => import('./corrections')),
    'Corrections',
    'the corrections',
  ),
});
