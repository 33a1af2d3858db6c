import { counted } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Warning } from '../model/competition';

/** What the settings will lead to with this field. */
export function setUpWarnings(competition: Competition): Warning[] {
  const { points, seeding } = competition.settings;
  const field = competition.entrants.filter(({ active }) => active);
  const unrated = field.filter(({ rating }) => rating === null).length;
  return [
    ...(field.length < 2
      ? ['A competition needs at least two players.']
      : formatOf(competition.settings.format).setUpWarnings(competition, field)),
    !(points.win > points.loss && points.win >= points.draw && points.draw >= points.loss) &&
      'A win should score more than a loss, and a draw should lie between them.',
    seeding === 'rating' &&
      unrated > 0 &&
      `Seeding is by rating, so ${counted(unrated, 'player')} with none will be seeded last.`,
  ].flatMap((message) => (message ? [{ kind: 'setUp', message, entrants: [] }] : []));
}
