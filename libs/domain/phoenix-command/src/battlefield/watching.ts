import { idsOf, opponentOf } from '@sandtable/battle';
import {
  gap,
  placesInView,
  screensBetween,
  sees,
  type HiddenBy,
  type Observer,
  type Piece,
} from '@sandtable/battlefield';
import { reachOf } from '../rules/weapons';
import type { Figure, Unit } from '../schemas/view';
import { exposedFiguresOf, figureOf, figuresOf, membersOf, unitOf, unitsOf } from '../state/state';
import type { Route, Watch } from './battlefield';
import { firstSight, moveOf, type UnitMove } from './first-sight';
import { coverFrom, hasCoverFrom, pieceFor, sightWithin, type Ground } from './ground';

/** One moment of a unit's move, and the figures who are looked for then; in the first, everybody. */
interface Frame {
  at: number;
  moved: Piece[];
}

function framesOf({ movers }: UnitMove): Frame[] {
  return [...new Set(movers.flatMap(({ marks }) => marks))]
    .sort((a, b) => a - b)
    .map((at) => ({
      at,
      moved: movers.filter(({ marks }) => marks.includes(at)).map(({ placeAt }) => placeAt(at)),
    }));
}

function piecesOf(ground: Ground, figures: Figure[]): Piece[] {
  return figures.map(({ id }) => pieceFor(ground, id));
}

export function findsAny(ground: Ground, seekers: Piece[], hiders: Piece[]): boolean {
  const near = ground.state.tables.distances.spotting;
  return hiders.some((hider) =>
    seekers.some(
      (seeker) =>
        sees(ground.table, seeker, hider, ground.sight) &&
        (gap(seeker, hider) <= near || !hasCoverFrom(ground, seeker.pose, hider)),
    ),
  );
}

/** A figure, with whatever keeps him from finding a hidden enemy. */
function seekerOf(ground: Ground, { id, unit }: Figure): Observer {
  const seeker = pieceFor(ground, id);
  const { spotting } = ground.state.tables.distances;
  const keepsHeadDown = unitOf(ground.state, unit).hidden;
  const hiddenBy: HiddenBy = (hider) => {
    const isNear = gap(seeker, hider) <= spotting;
    if (keepsHeadDown && !isNear) return ['range'];
    const screens = screensBetween(ground.table, seeker, hider, ground.sight);
    if (isNear || screens.length > 0) return screens;
    return coverFrom(ground, seeker.pose, hider).map(({ terrain }) => terrain);
  };
  return {
    table: ground.table,
    rules: ground.sight,
    piece: seeker,
    range: keepsHeadDown ? spotting : Infinity,
    hiddenBy,
  };
}

/** A hidden unit that moves is looked for in the gaps between covers too. */
function firstFound(ground: Ground, unit: Unit, { movers }: UnitMove): ReturnType<Watch['firstSpotting']> {
  const seekers = figuresOf(ground.state, opponentOf(unit.side)).map((each) => seekerOf(ground, each));
  const places = movers.flatMap(({ marks, placeAt }) =>
    seekers.flatMap((seeker) => placesInView(marks, placeAt, seeker).next().value ?? []),
  );
  return places.length > 0 ? { at: places.reduce((a, b) => Math.min(a, b)), unit: unit.id } : null;
}

function firstFind(ground: Ground, unit: Unit, move: UnitMove): ReturnType<Watch['firstSpotting']> {
  const { state } = ground;
  const enemy = opponentOf(unit.side);
  const hidden = unitsOf(state, enemy)
    .filter((each) => each.hidden)
    .map(({ id }) => ({ id, pieces: piecesOf(ground, membersOf(state, id)) }));
  if (hidden.length === 0) return null;
  for (const { at, moved } of framesOf(move)) {
    const found = hidden.find(({ pieces }) => findsAny(ground, moved, pieces));
    if (found) return { at, unit: found.id };
  }
  return null;
}

export function watch(ground: Ground, unit: Unit, routes: Route[]): Watch {
  const move = moveOf(ground, unit, routes);
  return {
    firstSight: (lookout) => firstSight(ground, move, lookout),
    firstSpotting: () => (unit.hidden ? firstFound(ground, unit, move) : firstFind(ground, unit, move)),
    mayComeIntoSight: (lookout) => !firstSight(ground, move, lookout),
    whoSees: (watcher) =>
      firstSight(ground, move, { unit: watcher, trigger: null, wait: 0 })?.figures ??
      idsOf(membersOf(ground.state, watcher.id)),
    nextChanceAfter: (distance) => (distance && move.length > 0 ? distance : null),
  };
}

/** A hidden figure keeps his head down, and finds only what is under his nose. */
export function spottedUnits(ground: Ground): string[] {
  const { state } = ground;
  const isSpotted = ({ id, side }: Unit): boolean => {
    const hiders = piecesOf(ground, membersOf(state, id));
    const isNear = (enemy: Piece): boolean =>
      hiders.some((hider) => sightWithin(ground, enemy, hider, state.tables.distances.spotting) !== null);
    return (
      findsAny(ground, piecesOf(ground, exposedFiguresOf(state, opponentOf(side))), hiders) ||
      piecesOf(ground, figuresOf(state, opponentOf(side))).some(isNear)
    );
  };
  return idsOf(unitsOf(state).filter((unit) => unit.hidden && isSpotted(unit)));
}

function contactTest(ground: Ground, enemies: Figure[]): (piece: Piece) => boolean {
  const { state } = ground;
  const armed = enemies.map((enemy) => ({
    at: pieceFor(ground, enemy.id),
    reach: reachOf(state.tables, enemy),
  }));
  return (piece) => {
    const own = reachOf(state.tables, figureOf(state, piece.id));
    return armed.some(({ at, reach }) => sightWithin(ground, piece, at, Math.max(own, reach)) !== null);
  };
}

export function isInContact(ground: Ground, unit: Unit): boolean {
  const enemies = exposedFiguresOf(ground.state, opponentOf(unit.side));
  return piecesOf(ground, membersOf(ground.state, unit.id)).some(contactTest(ground, enemies));
}

export function marchMakesContact(ground: Ground, unit: Unit, routes: Route[]): boolean {
  const enemies = exposedFiguresOf(ground.state, opponentOf(unit.side));
  const move = moveOf(ground, unit, routes);
  const ends = move.movers.flatMap(({ placeAt }) => [placeAt(0), placeAt(move.length)]);
  if (ends.some(contactTest(ground, enemies))) return true;
  const unwary = enemies.filter((enemy) => !unitOf(ground.state, enemy.unit).prepared);
  const meets = contactTest(ground, unwary);
  return move.movers.some(({ marks, placeAt }) => marks.some((at) => meets(placeAt(at))));
}
