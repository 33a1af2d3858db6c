import { isPlayed, standings, type Competition, type Game } from '..';

type Seats = [string, string | null];

function* everyPairing([first, ...rest]: (string | null)[]): Generator<Seats[]> {
  if (first === undefined) return yield [];
  for (const partner of rest) {
    for (const others of everyPairing(rest.filter((each) => each !== partner)))
      yield [[first!, partner], ...others];
  }
}

/** Judges pairings from the games alone, sharing no code with the pairer: a list of faults, the weightiest first. */
export function judgeOf(competition: Competition): (pairs: Seats[]) => number[] {
  const games = competition.rounds.flatMap((round) => round.games);
  const table = standings(competition);
  const facts = new Map(
    competition.entrants.map(({ id, side, club }) => {
      const played = (seat: 'first' | 'second') =>
        games.filter((game: Game) => game[seat] === id && game.result && isPlayed(game.result.outcome))
          .length;
      const due = side === null ? played('second') - played('first') : ({ blue: 99, red: -99 }[side] ?? 0);
      const byes = games.filter(({ first, second }) => first === id && second === null).length;
      const opponents = games.flatMap(({ first, second }) =>
        first === id ? [second] : second === id ? [first] : [],
      );
      return [id, { ...table.find(({ entrant }) => entrant === id)!, side, club, due, byes, opponents }];
    }),
  );
  const keepsClubsApart = competition.rounds.length < competition.settings.clubMatesApart;

  const faultsOf = ([first, second]: Seats): number[] => {
    const a = facts.get(first)!;
    const isNew = !competition.rounds.at(-1)?.games.some((game) => [game.first, game.second].includes(first));
    if (second === null) return [0, 1000 * Number(isNew) + a.byes, -a.place, 0, 0, 0, 0];
    const b = facts.get(second)!;
    const sameSide = a.side !== null && a.side === b.side;
    return [
      a.opponents.filter((id) => id === second).length,
      0,
      0,
      Math.round(100 * (a.points - b.points)) ** 2,
      Number(sameSide),
      !sameSide && a.due * b.due > 0 ? Math.min(Math.abs(a.due), Math.abs(b.due)) : 0,
      Number(keepsClubsApart && a.club !== null && a.club === b.club),
    ];
  };
  return (pairs) => pairs.map(faultsOf).reduce((sums, faults) => sums.map((sum, at) => sum + faults[at]!));
}

export function fewestFaults(competition: Competition): number[] {
  const players = competition.entrants.filter(({ active }) => active).map(({ id }) => id);
  const isBetter = (a: number[], b: number[]) =>
    (a.map((value, at) => value - b[at]!).find(Boolean) ?? 0) < 0;
  return [...everyPairing(players.length % 2 === 0 ? players : [...players, null])]
    .map(judgeOf(competition))
    .reduce((best, faults) => (isBetter(faults, best) ? faults : best));
}
