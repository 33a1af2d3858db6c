import fc from 'fast-check';
import {
  coverBetween,
  isNearCoverBetween,
  levelAt,
  reach,
  sees,
  seesPoint,
  standingProblem,
  survey,
  type Piece,
} from '.';
import { figure, movementRules, seeded, sightRules, tank } from './testing/positions';
import { anyGround, anyPose, anyWaypoints, expectSameWhenRedrawn } from './testing/redrawing';

const anyPiece = fc
  .tuple(fc.constantFrom(tank(0, 0), figure(0, 0)), anyPose)
  .map(([piece, pose]): Piece => ({ ...piece, pose }));

describe('mirroring, turning or splitting a table', () => {
  test('changes neither sight nor cover', () => {
    const cover = { kinds: ['woods', 'building', 'hedge', 'lowWall'] } as const;
    const glimpsing = {
      ...sightRules,
      seeInto: { woods: 200 },
      seeWithin: { woods: 400 },
      needsHalfBase: false,
    };
    const property = fc.property(anyGround, anyPiece, anyPiece, (ground, ...pieces) =>
      expectSameWhenRedrawn((redrawn) => {
        const table = redrawn.table({ ...ground, pieces });
        const [a, b] = table.pieces as [Piece, Piece];
        return {
          level: levelAt(table, a.pose),
          sight: [
            sees(table, a, b, sightRules),
            sees(table, a, b, glimpsing),
            seesPoint(table, a, b.pose, sightRules),
          ],
          nearCover: isNearCoverBetween(table, a.pose, b, cover, 100),
          cover: coverBetween(table, a.pose, b, cover)
            .map((each) =>
              [each.terrain.kind, each.fromFirer, each.fromTarget, each.holdsFirer, each.holdsTarget].join(),
            )
            .sort(),
        };
      }),
    );
    fc.assert(property, seeded);
  });

  test('changes neither the legality nor the cost of a path', () => {
    const rules = { ...movementRules, obstacles: ['hedge', 'woods'] } as const;
    const property = fc.property(anyGround, anyPiece, anyWaypoints, (ground, mover, waypoints) =>
      expectSameWhenRedrawn((redrawn) => {
        const table = redrawn.table({ ...ground, pieces: [mover] });
        const [piece, path] = [table.pieces[0]!, waypoints.map(redrawn.point)];
        const { cost, crossings, blocked } = survey(table, piece, path, rules);
        return {
          cost,
          standing: standingProblem(table, piece, rules)?.by,
          crossings: crossings
            .map(({ terrain, at, costBefore }) => [terrain.kind, at, costBefore].join())
            .sort(),
          blocked: [blocked?.by, blocked?.at],
          reach: reach(table, piece, path, rules, 600),
        };
      }),
    );
    fc.assert(property, seeded);
  });
});
