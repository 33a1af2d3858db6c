import { counted } from '@sandtable/battle';
import { formatOf } from '../formats/formats';
import { ladders } from '../formats/ladder';
import type { Competition, Entrant, Game, Round } from '../model/competition';
import { refused, type Refused, type Verdict } from '../model/verdict';
import { activeIds, gameBetween, isOpen, playersOf } from '../model/games';
import { seedsOf } from '../model/starting-order';

/** Those above the challenger and within reach. Players who have dropped take up no place. */
function withinReach(competition: Competition, challenger: string): Entrant[] {
  const all = ladders(competition, formatOf(competition.settings.format));
  const ladder = all.find((rungs) => rungs.some(({ id }) => id === challenger)) ?? [];
  const rungs = ladder.filter(({ active }) => active);
  const place = rungs.findIndex(({ id }) => id === challenger);
  return place < 0 ? [] : rungs.slice(Math.max(0, place - competition.settings.challengeReach), place);
}

function obstacle(competition: Competition, challenger: Entrant, defender: Entrant): Refused | undefined {
  const games = competition.rounds.flatMap((round) => round.games);
  const gamesOf = ({ id }: Entrant): Game[] => games.filter((game) => playersOf(game).includes(id));
  const busy = [challenger, defender].find((player) => gamesOf(player).some(isOpen));
  if (busy) return refused('notAllowed', `${busy.name} has a challenge to finish first.`);
  const last = gamesOf(challenger).at(-1);
  const isRepeat = last?.first === challenger.id && last === gamesOf(defender).at(-1);
  // Two players alone have nobody else to meet in between.
  const rivals = competition.entrants.filter(
    ({ active, division }) => active && division === challenger.division,
  );
  return isRepeat && rivals.length > 2
    ? refused(
        'notAllowed',
        `${challenger.name} has just challenged ${defender.name}. One of them must meet somebody else first.`,
      )
    : undefined;
}

export function challengeable(competition: Competition, entrant: string): string[] {
  const challenger = competition.entrants.find(({ id }) => id === entrant);
  if (!challenger || !formatOf(competition.settings.format).hasChallenges) return [];
  return withinReach(competition, entrant)
    .filter((defender) => !obstacle(competition, challenger, defender))
    .map(({ id }) => id);
}

/** A challenge is a round of one game, with the challenger on the first side. */
export function challenge(
  competition: Competition,
  challengerId: string,
  defenderId: string,
): Verdict<Round> {
  const { settings, entrants, rounds } = competition;
  if (!formatOf(settings.format).hasChallenges)
    return refused('wrongFormat', 'Only a ladder has challenges.');
  const [challenger, defender] = [challengerId, defenderId].map((id) =>
    entrants.find((each) => each.id === id),
  );
  if (!challenger?.active || !defender?.active)
    return refused('notFound', 'Both players must be on the ladder.');
  if (!withinReach(competition, challengerId).includes(defender)) {
    const reach = counted(settings.challengeReach, 'place');
    return refused(
      'notAllowed',
      `${challenger.name} may challenge only those up to ${reach} higher in the same division.`,
    );
  }
  const games = [gameBetween([challengerId, defenderId], 1, activeIds(competition))];
  const seeds = rounds.length === 0 ? seedsOf(competition) : [];
  return (
    obstacle(competition, challenger, defender) ?? {
      ok: true,
      value: { number: rounds.length + 1, stage: 'main', seeds, games },
    }
  );
}
