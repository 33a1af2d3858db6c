export {
  gap,
  gapToPoint,
  isBehindFrontEdge,
  isFurtherThan,
  isInFrontArc,
  isInside,
  outlineOf,
  overlaps,
} from './bases';
export { advance, bearing, compassPoint, normalBearing } from './bearings';
export { enemyInTheWay, type Blockage } from './blockage';
export {
  coverBetween,
  coverSpots,
  isNearCoverBetween,
  mayBeNearCover,
  someCoverBetween,
  type Cover,
  type CoverRules,
} from './cover';
export { directionInWords } from './directions';
export { edgeSchema } from './edge-schema';
export { bearingTo, distanceToEdge, isPointOnTable, middleOfTable, type Edge } from './edges';
export type { MovementRules } from './going';
export { clamp, formatInches, inches } from './lengths';
export {
  mapFileSchema,
  outlineFileSchema,
  outlineFrom,
  placeFileSchema,
  poseFrom,
  tableFrom,
  type MapFile,
  type PlaceFile,
} from './map-file';
export { pathAfter, pathLength, pathUpTo, poseAlong, posesAlong, type Path } from './paths';
export { pointSchema, poseSchema } from './point-schemas';
export { distance, MAX_LENGTH, type Point, type Pose } from './points';
export { centreOf, pointInPolygon, polygonsMeet, type Stretch } from './polygons';
export { findRoute } from './route';
export { friendInTheWay, screensBetween, sees, seesPoint } from './sight';
export type { SightRules } from './sight-lines';
export { lastStandingPoint, slide, standingProblem, type StandingProblem } from './standing';
export { reach, survey, type Survey } from './survey';
export { baseSchema, smokeSchema, tableSchema, terrainKindSchema } from './table-schemas';
export {
  holding,
  isArea,
  onlyPieces,
  pieceOf,
  posed,
  withoutPiece,
  withoutSmoke,
  withPiece,
  withPose,
  withSmoke,
  type Base,
  type Piece,
  type Smoke,
  type Table,
  type Terrain,
  type TerrainKind,
} from './table';
export { levelAt, terrainAt, terrainNear } from './terrain';
export {
  fieldOfView,
  marksAlong,
  placesInView,
  sightAlong,
  type HiddenBy,
  type Observer,
  type Ray,
} from './watching';
