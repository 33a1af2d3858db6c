import { mostOf } from '@sandtable/battle';
import { halfPointByeFor, isHalfPointBye, playersOf } from '@sandtable/competition';
import { conflict, notFound } from '../../../platform/src/common/failures';
import { ifFinished, onEntrant, type Change, type Done } from '../store/change';
import type { Sheet } from '../store/sheet';
import { addGames, removeGames } from './games';
import type { HalfPointBye } from './rounds.shapes';

/** In a round that has been published, it stands in for a round that they missed. */
function amendPublished(sheet: Sheet, { entrant, round, given }: HalfPointBye): Done {
  const games = sheet.games.filter((game) => game.round === round);
  const own = games.find((game) => playersOf(game).includes(entrant));
  if (own && !isHalfPointBye(own))
    return conflict('paired', `${sheet.entrant(entrant).name} was paired in round ${round}.`);
  if (own && !given) removeGames(sheet, [own]);
  if (!own && given)
    addGames(sheet, round, [halfPointByeFor(entrant, mostOf(games, ({ number }) => number) + 1)]);
  return undefined;
}

export function setHalfPointBye(request: HalfPointBye): Change {
  const { entrant: id, round, given } = request;
  return onEntrant(id, (sheet, entrant) => {
    const { head, published, draft } = sheet;
    if (head.settings.format !== 'swiss')
      return conflict('wrong-format', 'Only a Swiss has half-point byes.');
    if (round > head.settings.rounds) return notFound('Swiss round');
    if (published.some(({ stage }) => stage === 'cut'))
      return conflict('bracket-drawn', 'The cut has begun, so the Swiss rounds stand.');
    const isPublished = round <= published.length;
    const hasOne = isPublished
      ? sheet.games.some((game) => game.round === round && game.first === id && isHalfPointBye(game))
      : entrant.halfPointByes.includes(round);
    const obstacle = ifFinished(sheet) ?? (isPublished ? amendPublished(sheet, request) : undefined);
    if (obstacle || hasOne === given) return obstacle;
    const others = entrant.halfPointByes.filter((each) => each !== round);
    entrant.halfPointByes = given ? [...others, round].sort((a, b) => a - b) : others;
    if (draft && round <= draft.number) draft.outdated = true;
    const what = `a half-point bye in round ${round}`;
    const who = sheet.mention(id);
    return sheet.note('bye-set', given ? `Gave ${who} ${what}.` : `Took ${what} from ${who}.`);
  });
}
