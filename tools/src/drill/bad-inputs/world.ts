import { jpeg } from '@sandtable/server-battles/testing';
import { scenarioFile } from '../user/recordings';
import { User, type Made } from '../user/user';
import type { RawClient } from '../user/raw-client';

export const PHOTO = jpeg().toString('base64');
export const SCENARIO = JSON.stringify({
  ...scenarioFile<object>('phoenix-command', 'farmhouse'),
  map: undefined,
});

/** The ids of a club in the middle of an event, and of its owner's things. */
export interface World {
  club: string;
  competition: string;
  game: string;
  entrant: string;
  opponent: string;
  player: string;
  /** A competition whose first round is still a draft. */
  drafted: string;
  draftedGame: string;
  draftedEntrants: string[];
  battle: string;
  closedBattle: string;
  note: string;
  savedScenario: string;
}

interface Paired {
  entrants: (Made & { playerId: string })[];
  rounds: { games: Made[] }[];
}

const FORMATS = ['swiss', 'roundRobin', 'knockout', 'league'];

async function paired(owner: User, club: string, format: unknown): Promise<Paired & Made> {
  const competition = await owner.competition(club, 5, { settings: { format, seeding: 'entry' } });
  await owner.ask('pairRound', { competition, round: 1 });
  return owner.rest(`GET /competitions/${competition}`);
}

export async function newWorld(
  rawClient: RawClient,
  variant: number,
): Promise<{ owner: User; world: World }> {
  const owner = await User.account(rawClient);
  const club = await owner.club();
  const running = await paired(owner, club, FORMATS[variant % FORMATS.length]);
  const drafted = await paired(owner, club, 'swiss');
  await owner.ask('publishRound', { competition: running.id, round: 1 });
  const [battle, closedBattle] = [
    await owner.battle(),
    await owner.battle({ scenario: 'meeting-engagement', club }),
  ];
  await owner.concede(closedBattle);
  const [first, second] = running.entrants as [Paired['entrants'][0], Made];
  const gameIn = ({ rounds }: Paired): string => rounds[0]?.games[0]?.id ?? '';
  const world = {
    ...{ club, battle, closedBattle, competition: running.id, game: gameIn(running) },
    ...{ entrant: first.id, opponent: second.id, player: first.playerId },
    ...{
      drafted: drafted.id,
      draftedGame: gameIn(drafted),
      draftedEntrants: drafted.entrants.map(({ id }) => id),
    },
    note: (await owner.rest(`POST /battles/${battle}/notes`, { seq: 1, text: 'Sample' })).id,
    savedScenario: (await owner.rest('POST /saved-scenarios', { text: SCENARIO })).id,
  };
  return { owner, world };
}
