export { MapProvider, OnMap, OverMap, useCamera, useMapInput, usePixel } from './map-context';
export type { MapDrag, MapInput, MapPointer } from './map-context';
export { useKeptClear } from './kept-clear';
export * from './marks';
export * from './names';
export * from './table-map';
export * from './tokens';
