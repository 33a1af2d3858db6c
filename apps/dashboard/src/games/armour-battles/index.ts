import { outline } from '@sandtable/armour-battles';
import { download } from '../../api/download';
import { onDemand } from '../../ui';
import { defineGame } from '../game-ui';
import wire from '../wires/armour-battles.json';
import { Controls } from './controls';
import { effectsOf } from './effects';
import { intentsOf, PieceGhost } from './intents';
import { MapLayers } from './map-layers';
import { moreNews } from './more-news';
import { PieceCard } from './piece-card';
import { interruption, keepsSecrets } from './real-table/shared-phone';
import { tabletop } from './real-table/tabletop';
import { SidePanel } from './side-panel';
import type { ArmourBattlesTypes } from './types';
import { victoryOf } from './victory';

export const armourBattlesUi = defineGame<ArmourBattlesTypes>({
  ruleset: outline,
  wholeRuleset: download(async () => (await import('./whole-ruleset')).armourBattles),
  wire,
  tableOf: (view) => view.ground?.table ?? null,
  rosterOf: (view, side) => view.units.filter((unit) => unit.side === side).map(({ id }) => id),
  keepsSecrets,
  interruption,
  victoryOf,
  tabletop,
  effectsOf,
  moreNews,
  intentsOf,
  PieceGhost,
  MapLayers,
  PieceCard,
  SidePanel,
  Controls,
  Corrections: onDemand(
    download(() => import('./corrections')),
    'Corrections',
    'the corrections',
  ),
});
