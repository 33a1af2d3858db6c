import { firstWhere, whole } from './lengths';
import { shifted, type Point } from './points';

/** A Taylor series: unlike Math.sin, plain arithmetic gives the same bits in every engine. */
function sineBySeries(degrees: number): number {
  if (degrees === 30) return 0.5;
  if (degrees === 90) return 1;
  const radians = (degrees * Math.PI) / 180;
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 25; power += 2) {
    term *= -(radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

const SINES = Float64Array.from({ length: 360 }, (_, degrees) => {
  const size = sineBySeries(Math.min(degrees % 180, 180 - (degrees % 180)));
  return degrees > 180 ? -size : size;
});

/** Any angle as a whole bearing from 0 to 359. */
export function normalBearing(degrees: number): number {
  return ((whole(degrees) % 360) + 360) % 360;
}

export function sine(degrees: number): number {
  // Reading a list at a fraction or past its end is many times slower than this test.
  const isNormal = degrees >= 0 && degrees < 360 && Number.isInteger(degrees);
  return SINES[isNormal ? degrees | 0 : normalBearing(degrees) | 0] ?? 0;
}

export function cosine(degrees: number): number {
  return sine((degrees + 90) % 360);
}

// The sum of two neighbouring directions points half-way between them, which is where rounding turns.
const HALF_SINES = Float64Array.from({ length: 90 }, (_, angle) => sine(angle) + sine(angle + 1));
const HALF_COSINES = Float64Array.from({ length: 90 }, (_, angle) => cosine(angle) + cosine(angle + 1));

/** The nearest whole bearing from one point to another; north if they are the same point. */
export function bearing(from: Point, to: Point): number {
  const east = Math.abs(to.x - from.x);
  const north = Math.abs(to.y - from.y);
  const acute = firstWhere(
    0,
    90,
    (angle) => east * (HALF_COSINES[angle] ?? 0) <= north * (HALF_SINES[angle] ?? 0),
  );
  const eastward = to.y > from.y ? 180 - acute : acute;
  return to.x < from.x ? (360 - eastward) % 360 : eastward;
}

export function advance(point: Point, heading: number, length: number): Point {
  return shifted(point, sine(heading) * length, -cosine(heading) * length);
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** The nearest of the eight points of the compass. */
export function compassPoint(degrees: number): string {
  return COMPASS[Math.round(degrees / 45) % COMPASS.length] as string;
}
