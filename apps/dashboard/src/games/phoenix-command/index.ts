import { phoenixCommand } from '@sandtable/phoenix-command';
import { defineGame } from '../game-ui';
import { Controls } from './controls';
import { Corrections } from './corrections';
import { effectsOf } from './effects';
import { MapLayers } from './map-layers';
import { PieceCard } from './piece-card';
import { SidePanel } from './side-panel';
import type { Phoenix } from './types';

export const phoenixCommandUi = defineGame<Phoenix>({
  ruleset: phoenixCommand,
  blurb: 'Infantry skirmishes, figure by figure, won by leaders and nerve.',
  tableOf: (view) => view.table,
  rosterOf: (view, side) => view.figures.filter((figure) => figure.side === side).map(({ id }) => id),
  effectsOf,
  MapLayers,
  PieceCard,
  SidePanel,
  Controls,
  Corrections,
});
