import dynamic from 'next/dynamic';

export { ReportButton } from './report-button';

// Only a finished battle needs these.
export const AnalysisPanel = dynamic(async () => (await import('./analysis-panel')).AnalysisPanel, {
  ssr: false,
});
export const MapOverlays = dynamic(async () => (await import('./map-overlays')).MapOverlays, { ssr: false });
