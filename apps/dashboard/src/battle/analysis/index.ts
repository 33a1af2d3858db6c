import { download } from '../../api/download';
import { onDemand } from '../../ui';

// Only a finished battle needs these.
export const AnalysisPanel = onDemand(
  download(() => import('./analysis-panel')),
  'AnalysisPanel',
  'the analysis',
);
export const MapOverlays = onDemand(
  download(() => import('./map-overlays')),
  'MapOverlays',
);
