export { ExportClubButton, ImportClubButton } from './club-file';
export { ExportButton } from './export-button';
export { ImportButton } from './import-button';
