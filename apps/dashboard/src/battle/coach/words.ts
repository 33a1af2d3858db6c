import { placeOfMistake, pointsOf, type Mistake } from '@sandtable/review';

export function mistakeHeading(mistake: Mistake): string {
  return `${placeOfMistake(mistake)} · cost ${pointsOf(mistake.cost)} points`;
}
