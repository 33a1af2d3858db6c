import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROUNDS = 4;
const RESULTS = ['win', 'loss', 'win', 'draw', 'loss'];

/** Writes the two sheets of a sample Swiss, and gives `sandtable pair` its arguments. */
export function swissSheets(folder: string, count: number): string[] {
  const name = (index: number): string => `Sample Player ${index + 1}`;
  const half = count / 2;
  const players = Array.from({ length: count }, (_, index) => `${name(index)},Sample Club ${index % 7}`);
  const games = Array.from({ length: ROUNDS * half }, (_, game) => {
    const [round, first] = [Math.floor(game / half) + 1, game % half];
    const result = RESULTS[(first * round + (first >> 2)) % RESULTS.length];
    return [round, name(first), name(half + ((first + round) % half)), result].join(',');
  });
  const [entrants, results] = [join(folder, 'players.csv'), join(folder, 'results.csv')];
  writeFileSync(entrants, ['Name,Club', ...players].join('\n'));
  writeFileSync(results, ['Round,Player,Opponent,Result', ...games].join('\n'));
  return [entrants, '--results', results];
}
