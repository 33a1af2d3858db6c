export { anyTableWith, anyWaypoints, expectSameWhenRedrawn } from './redrawing';
export { isSeenFor, SURE_SIGHTINGS } from './sightings';
