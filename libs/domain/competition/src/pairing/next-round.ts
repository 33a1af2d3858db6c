import { counted } from '@sandtable/battle';
import type { Competition, Round } from '../model/competition';
import { refused, type Refused, type Verdict } from '../model/verdict';
import { isOpen } from '../model/games';
import { History } from './history';

/** Why no round can be paired, or else how to pair it. Asking is cheap, and pairing may not be. */
export type NextRound = Verdict<(history: History) => Round>;

export const FINISHED = refused('finished', 'Every round has been paired.');
export const TOO_FEW = refused('tooFewPlayers', 'A round needs at least two players who can meet.');

export function unfinished({ rounds }: Competition): Refused | undefined {
  const round = rounds.find(({ games }) => games.some(isOpen));
  if (!round) return undefined;
  const games = counted(round.games.filter(isOpen).length, 'game');
  return refused('roundUnfinished', `Round ${round.number} still has ${games} with no result.`);
}
