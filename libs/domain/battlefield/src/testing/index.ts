export { anyTableWith, anyWaypoints, expectSameWhenRedrawn } from './redrawing';
export { comesIntoView, SURE_SIGHTINGS } from './sightings';
