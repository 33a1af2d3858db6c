import { counted, groupBy } from '@sandtable/battle';
import type { Competition, Entrant, Warning } from '../model/competition';
import { nameKey } from '../model/names';
import type { Settings } from '../model/settings';
import { roundsFor } from './bracket';
import { divisionsOf, isTooLarge, LARGEST_DIVISION } from './round-robin';

type Found = (string | false)[];

function byesIn(players: number, knockout: string): string | false {
  const byes = 2 ** roundsFor(players) - players;
  return (
    byes > 0 && `With ${players} players, ${knockout} starts with ${counted(byes, 'bye')} for the top seeds.`
  );
}

function swissWarnings({ rounds, topCut }: Settings, field: Entrant[]): Found {
  const players = field.length;
  const seats = players + (players % 2);
  const sides = groupBy(field, ({ side }) => side && nameKey(side));
  const crowded = [...sides].find(([side, bringers]) => side !== null && bringers.length > seats / 2)?.[1];
  return [
    rounds >= seats &&
      `${players} players have opponents for only ${counted(seats - 1, 'round')}, so ${rounds} rounds will force rematches.`,
    // While each player has half of the seats left to meet, a round with no rematch always exists (Dirac).
    rounds < seats &&
      rounds > seats / 2 &&
      seats > 4 &&
      `With ${players} players, the last of ${rounds} Swiss rounds may force rematches. A round robin would not.`,
    topCut === null &&
      2 ** rounds < players &&
      `After ${counted(rounds, 'round')}, several of the ${players} players may be unbeaten. ${roundsFor(players)} rounds leave only one.`,
    topCut !== null &&
      topCut >= players &&
      `A cut to the top ${topCut} leaves out none of the ${players} players.`,
    topCut !== null && byesIn(Math.min(topCut, players), 'the cut'),
    crowded !== undefined &&
      `${crowded.length} of ${players} players bring ${crowded[0].side}, so some of them must meet.`,
  ];
}

function divisionWarnings(competition: Competition): Found {
  const { format } = competition.settings;
  return divisionsOf(competition).flatMap((division) => {
    const active = division.filter((entrant) => entrant.active);
    return [
      active.length === 1 &&
        `${active[0]?.name} is alone in division ${active[0]?.division}, with nobody to play.`,
      format !== 'ladder' &&
        isTooLarge(division) &&
        `At most ${LARGEST_DIVISION} players can all play all, and there are ${active.length}.`,
    ];
  });
}

function formatWarnings(competition: Competition, field: Entrant[]): Found {
  const { settings } = competition;
  if (field.length < 2) return ['A competition needs at least two players.'];
  if (settings.format === 'swiss') return swissWarnings(settings, field);
  return settings.format === 'knockout'
    ? [byesIn(field.length, 'the knockout')]
    : divisionWarnings(competition);
}

/** What the settings will lead to with this field. */
export function setUpWarnings(competition: Competition): Warning[] {
  const { points, seeding } = competition.settings;
  const field = competition.entrants.filter(({ active }) => active);
  const unrated = field.filter(({ rating }) => rating === null).length;
  return [
    ...formatWarnings(competition, field),
    !(points.win > points.loss && points.win >= points.draw && points.draw >= points.loss) &&
      'A win should score more than a loss, and a draw should lie between them.',
    seeding === 'rating' &&
      unrated > 0 &&
      `Seeding is by rating, so ${counted(unrated, 'player')} with none will be seeded last.`,
  ].flatMap((message) => (message ? [{ kind: 'setUp', message, entrants: [] }] : []));
}
