import { finished, type Entry, type Game, type Ruleset, type Steps } from '@sandtable/battle';
import { chronicleSteps } from './chronicle';
import { luckOf } from './luck/luck';
import type { Review } from './review-shapes';
import { fightingIn } from './statistics/fighting';
import { incidentsOf, missedChancesOf, trailsOf } from './statistics/happenings';
import { balanceOf, chancesOf, resourcesOf, seriesOf } from './statistics/series';
import { exchangesOf, recordsOf } from './statistics/tallies';
import { Cast, sideNamesOf } from './timeline/cast';
import { turningPointsOf } from './turning-points/turning-points';

/** As `reviewOf`, pausing after each entry and between the sums. */
export function* reviewSteps<G extends Game>(ruleset: Ruleset<G>, entries: readonly Entry[]): Steps<Review> {
  const chronicle = yield* chronicleSteps(ruleset, entries);
  const { facts, turns, takenBack, last } = chronicle;
  const { model } = ruleset.review;
  const sides = sideNamesOf(last.setup);
  const cast = Cast.of(ruleset, ruleset.view(last.position.game, 'umpire'), sides);

  const [strength, morale, ...otherSeries] = [
    ...seriesOf(chronicle, 'measures'),
    ...seriesOf(chronicle, 'resources'),
  ];
  if (!strength || !morale) throw new Error(`${ruleset.name} does not measure strength and morale.`);
  yield;
  const luck = luckOf(chronicle, sides);
  yield;
  const turningPoints = turningPointsOf(chronicle, cast, model);
  yield;
  const fighting = fightingIn(facts, cast);
  return {
    sides,
    model,
    mapped: last.setup.table === 'mapped',
    typedDice: last.setup.dice === 'typed',
    result: last.result,
    entries: last.seq,
    takenBack,
    turns,
    strength,
    morale,
    otherSeries,
    luck,
    turningPoints,
    forces: recordsOf(fighting, cast),
    chances: chancesOf(chronicle),
    balance: balanceOf(chronicle),
    resources: resourcesOf(chronicle),
    attacks: fighting.attacks,
    exchanges: exchangesOf(fighting),
    trails: trailsOf(facts),
    losses: fighting.losses,
    incidents: incidentsOf(facts),
    missedChances: missedChancesOf(facts, cast),
  };
}

/** The analysis of a log, with the whole truth in it: so it is for a battle that is over. */
export function reviewOf<G extends Game>(ruleset: Ruleset<G>, entries: readonly Entry[]): Review {
  return finished(reviewSteps(ruleset, entries));
}

export type FightingReview = Pick<Review, 'sides' | 'forces' | 'attacks' | 'losses'>;

/** That much of `reviewOf`, without weighing each position, which is most of the work. */
export function fightingOf<G extends Game>(ruleset: Ruleset<G>, entries: readonly Entry[]): FightingReview {
  const unweighed = { ...ruleset, review: { ...ruleset.review, chance: undefined } };
  const { sides, forces, attacks, losses } = reviewOf(unweighed, entries);
  return { sides, forces, attacks, losses };
}
