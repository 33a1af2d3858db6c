import { SIDES } from '@sandtable/battle';
import { advance, gap, gapToPoint, sees, type Piece } from '@sandtable/battlefield';
import type { Placement } from '../schemas/orders';
import { forceOf, groundHoldersOf, membersOf } from '../state/state';
import { DEGREES_PER_FACE, type Battlefield } from './battlefield';
import { sentriesFor } from './first-sight';
import { groundOf, pieceFor, standingAt, touches, type Ground } from './ground';
import { dashForCover, retreat, runForEdge } from './retreats';
import { atEndOf, faultInPlaces, faultInRoutes, stepTo, walk, withPieces } from './routes';
import { caughtIn, faultInAims, lineOfFire, nearestTargets, underFire } from './shots';
import { isInContact, marchMakesContact, spottedUnits, watch } from './watching';

function piecesAt(ground: Ground, placements: Placement[]): Piece[] {
  return placements.map(({ figure, at, facing }) => standingAt(pieceFor(ground, figure), at, facing));
}

function objectivesHeld(ground: Ground): ReturnType<Battlefield['objectivesHeld']> {
  return ground.state.objectives.flatMap(({ id, at, radius }) => {
    const [side, rival] = SIDES.filter((each) =>
      groundHoldersOf(ground.state, each).some(
        (figure) => at && gapToPoint(pieceFor(ground, figure.id), at) <= radius,
      ),
    );
    return side && !rival ? [{ objective: id, side }] : [];
  });
}

/** Works every answer out from the map. */
export function mappedBattlefield(ground: Ground): Battlefield {
  const { state, table } = ground;
  const piece = (figure: string): Piece => pieceFor(ground, figure);
  const having = (pieces: Piece[]): Ground => groundOf(ground.state, withPieces(table, pieces));
  return {
    procedures: {
      confirmedActions: false,
      secretStandingOrders: true,
      aimingPoints: true,
      rangeBands: false,
      salvos: false,
      stragglersOnlyAfterChange: false,
    },
    faultInDeployment(side, placements) {
      const moved = piecesAt(ground, placements).filter(({ id, pose }) => {
        const { x, y } = piece(id).pose;
        return pose.x !== x || pose.y !== y;
      });
      return faultInPlaces(ground, moved, forceOf(state, side).zone);
    },
    placed(placements) {
      const pieces = piecesAt(ground, placements);
      return {
        steps: pieces.map(({ id, pose }) => ({ figure: id, path: [], pose, prone: false })),
        field: mappedBattlefield(having(pieces)),
      };
    },
    reposition({ id, prone }, at) {
      const moved = standingAt(piece(id), at);
      return { step: stepTo(piece(id), [], moved, prone), fault: faultInPlaces(ground, [moved]) };
    },
    faultInRoutes: (routes) => faultInRoutes(ground, routes),
    faultInAims: (routes, aims) =>
      faultInAims(having(routes.map(({ figure, path }) => atEndOf(piece(figure), path))), aims),

    outOfContact: (units) => units.filter((unit) => !isInContact(ground, unit)),
    marchMakesContact: (unit, routes) => marchMakesContact(ground, unit, routes),
    outsideCommand: (leader, figures, distance) =>
      figures.filter(({ id }) => gap(piece(leader.id), piece(id)) > distance),

    watch: (unit, routes) => watch(ground, unit, routes),
    walk: (routes, distance, lookout) =>
      walk(ground, routes, distance, lookout && sentriesFor(ground, lookout)),
    spottedUnits: () => spottedUnits(ground),

    nearestTargets: (figures, enemies) => nearestTargets(ground, figures, enemies),
    targetsInSight: (figures, enemies) => nearestTargets(ground, figures, enemies),
    linesOfFire: (_side, aims) => aims.map((aim) => lineOfFire(ground, aim)),
    warnOfWastedFire: () => undefined,
    underFire: (aim, reach) => underFire(ground, aim, reach),
    scatter: (from, direction) =>
      from && advance(from, direction * DEGREES_PER_FACE, state.tables.distances.scatter),
    caughtIn: ({ at }) => (at ? caughtIn(ground, at) : []),
    inContact: (attacks) =>
      attacks.filter(({ attacker, defender }) => touches(ground, piece(attacker), piece(defender))),
    leavingMelee: (routes) => routes.filter(({ path }) => path.length > 0).map(({ figure }) => figure),
    enemyTouching: (figure, enemies) =>
      enemies.find(({ id }) => touches(ground, piece(figure.id), piece(id))),

    dashForCover: (figures, allowance, otherwise) => dashForCover(ground, figures, allowance, otherwise),
    runForEdge: (figure) => runForEdge(ground, figure),
    retreat: (unit) => retreat(ground, unit),
    unitsThatSee: (figure, units) =>
      units.filter((unit) =>
        membersOf(state, unit.id).some(({ id }) => sees(table, piece(id), piece(figure.id), ground.sight)),
      ),
    objectivesHeld: () => objectivesHeld(ground),
  };
}
