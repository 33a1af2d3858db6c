import { formatOf } from '../formats/formats';
import type { Competition, Round } from '../model/competition';
import { refused, type Verdict } from '../model/verdict';
import { activeIds, gameBetween, isKnockoutRound, playersOf } from '../model/games';

/** Two players change places in a draft. One of them may be an active entrant whom the draft leaves out. */
export function swapPlayers(
  competition: Competition,
  draft: Round,
  one: string,
  other: string,
): Verdict<Round> {
  if (isKnockoutRound(draft, formatOf(competition.settings.format)) && draft.seeds.length === 0) {
    return refused('notAllowed', 'After the first round of a knockout, the bracket decides who meets.');
  }
  const active = activeIds(competition);
  const paired = new Set(draft.games.flatMap(playersOf));
  if (one === other) return refused('notAllowed', 'Choose two different players.');
  if (
    ![one, other].some((id) => paired.has(id)) ||
    ![one, other].every((id) => paired.has(id) || active.has(id))
  ) {
    return refused(
      'notFound',
      'One of the two must be in this round, and neither may have left the competition.',
    );
  }
  const swapped = (id: string): string => (id === one ? other : id === other ? one : id);
  const games = draft.games.map((game) => {
    if (!playersOf(game).some((id) => id === one || id === other)) return game;
    if (game.second === null) return { ...game, first: swapped(game.first) };
    return {
      ...gameBetween([swapped(game.first), swapped(game.second)], game.number, active),
      table: game.table,
    };
  });
  return { ok: true, value: { ...draft, seeds: draft.seeds.map(swapped), games } };
}
