import { counted } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import type { Competition, Warning } from '../model/competition';
import { isSecret, scoringOf } from '../model/scoring-rules';
import type { Settings } from '../model/settings';
import { isGraded, usualPoints } from '../scoring/game-points';
import { tieBreakOrder } from '../scoring/measuring';

function scoringWarnings(settings: Settings): (string | false)[] {
  const scoring = scoringOf(settings);
  const { win, draw, loss, bye } = settings.points;
  const { scoresByes, ranksByPoints } = formatOf(settings.format);
  const breaksTies = (key: string): boolean => tieBreakOrder(settings).some(({ score }) => score === key);
  return [
    !isGraded(scoring) &&
      !(win > loss && win >= draw && draw >= loss) &&
      'A win should score more than a loss, and a draw should lie between them.',
    isGraded(scoring) && scoresByes && bye < usualPoints(settings).draw && 'A bye scores less than a draw.',
    ranksByPoints &&
      usualPoints(settings).forfeitWin < usualPoints(settings).draw &&
      scoring.forfeitWin !== null &&
      'A win by forfeit scores less than a draw.',
    ...scoring.eventScores.map(
      (score) =>
        ranksByPoints &&
        isSecret(score) &&
        (score.inStandings || breaksTies(score.key)) &&
        `${score.name} is secret, so it counts in the standings${settings.topCut ? ' and the cut' : ''} only once the scores are shown.`,
    ),
  ];
}

/** What the settings will lead to with this field. */
export function setUpWarnings(competition: Competition): Warning[] {
  const { seeding } = competition.settings;
  const field = competition.entrants.filter(({ active }) => active);
  const unrated = field.filter(({ rating }) => rating === null).length;
  return [
    ...(field.length < 2
      ? ['A competition needs at least two players.']
      : formatOf(competition.settings.format).setUpWarnings(competition, field)),
    ...scoringWarnings(competition.settings),
    seeding === 'rating' &&
      unrated > 0 &&
      `Seeding is by rating, so ${counted(unrated, 'player')} with none will be seeded last.`,
  ].flatMap((message) => (message ? [{ kind: 'setUp', message, entrants: [] }] : []));
}
