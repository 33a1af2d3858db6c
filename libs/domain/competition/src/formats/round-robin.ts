import type { Competition, Round, Warning } from '../model/competition';
import { refused } from '../model/verdict';
import { divisionOf, divisionsOf } from '../model/divisions';
import { traitsOf } from '../model/format-traits';
import { History, meetings } from '../pairing/history';
import { FINISHED, TOO_FEW } from '../pairing/next-round';
import { isTooLarge, LARGEST_DIVISION, roundsToCome } from '../pairing/round-robin';
import { loneWarning, warnIf } from '../pairing/warnings';
import type { FormatDefinition } from './definition';

function draftWarnings(
  this: FormatDefinition,
  competition: Competition,
  draft: Round,
  history: History,
): Warning[] {
  return draft.games.flatMap(({ first, second }) => {
    if (second === null) return [];
    const [one, other] = [history.of(first), history.of(second)];
    const isAcross = divisionOf(one.entrant, this) !== divisionOf(other.entrant, this);
    return [
      ...warnIf(
        meetings(one, other) >= competition.settings.legs,
        'rematch',
        [one, other],
        'owe each other no game, so this is a rematch',
      ),
      ...warnIf(isAcross, 'field', [one, other], 'are in different divisions'),
    ];
  });
}

/** Everybody plays everybody, once or twice. */
export const roundRobin: FormatDefinition = {
  ...traitsOf('roundRobin'),

  nextRound(competition) {
    if (divisionsOf(competition, this).some(isTooLarge)) {
      return refused(
        'notAllowed',
        `At most ${LARGEST_DIVISION} players can all play all. Use divisions, or a Swiss.`,
      );
    }
    const { value: round } = roundsToCome(competition, this).next();
    return round ? { ok: true, value: () => round } : competition.rounds.length > 0 ? FINISHED : TOO_FEW;
  },

  plannedRounds(competition) {
    return competition.rounds.length + [...roundsToCome(competition, this)].length;
  },

  setUpWarnings(competition) {
    return divisionsOf(competition, this).flatMap((division) => [
      loneWarning(division),
      isTooLarge(division) &&
        `At most ${LARGEST_DIVISION} players can all play all, and there are ${division.filter(({ active }) => active).length}.`,
    ]);
  },

  draftWarnings,
};
