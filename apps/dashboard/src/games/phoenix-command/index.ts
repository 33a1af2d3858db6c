import { phoenixCommand, unitOf, unitsOf } from '@sandtable/phoenix-command';
import { defineGame } from '../game-ui';
import { Controls } from './controls';
import { Corrections } from './corrections';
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
  ruleset: phoenixCommand,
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
  Corrections,
});
