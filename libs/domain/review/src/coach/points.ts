/** Winning chances in whole points, out of 100. A gain and a loss of one size round alike. */
export function wholePoints(chance: number): number {
  return Math.sign(chance) * Math.round(100 * Math.abs(chance)) || 0;
}

/** The size of a cost: "12". */
export function pointsOf(chance: number): string {
  return String(Math.abs(wholePoints(chance)));
}

/** "Turn 1, order 3", since a side can make several mistakes in a turn. */
export function placeOfMistake({ turn, nth }: { turn: number; nth: number }): string {
  return `Turn ${turn}, order ${nth}`;
}

/** "+12", "−12" or "0". */
export function withSign(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0';
}
