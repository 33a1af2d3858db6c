import { isSecret, scoringOf } from '@sandtable/competition';
import { isClaimable } from '../model/keys';
import type { EntrantRecord } from '../model/loaded-competition';
import type { ViewContext } from './competition-views';
import { lazily } from './lazily';
import type { Counts } from './pages.shapes';

export function countsOf({ competition, viewer: { isOrganiser } }: ViewContext): Counts {
  const { entrants, record, areScoresShown } = competition;
  const count = (counts: (entrant: EntrantRecord) => unknown): number => entrants.filter(counts).length;
  const hasTotals = scoringOf(record.settings).eventScores.some(
    (score) => isOrganiser || areScoresShown || !isSecret(score),
  );
  return lazily(
    { entrants: entrants.length },
    {
      divisions: () => [...new Set(entrants.map(({ division }) => division))].sort((a, b) => a - b),
      hallNames: () => count((entrant) => isClaimable(entrant) || (isOrganiser && entrant.hallClaim)),
      hasScorecards: () => entrants.some(({ scorecard }) => hasTotals || scorecard?.adjustments.length),
      voters: () => (isOrganiser ? count(({ scorecard }) => scorecard?.votes.length) : 0),
    },
  );
}
