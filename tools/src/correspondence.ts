import { counted, distinct, SIDES, type Ruleset, type ScenarioBase } from '@sandtable/battle';
import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../../apps/cli/src/io/arguments';
import { games } from '../../apps/cli/src/rulesets';
import { play, type Played } from './correspondence/hand-overs';

interface Options {
  games: number;
  seed: number;
  only?: 'away' | 'match';
}

/** For each player in each battle, most frequent first. */
function handOversInWords(played: Played[]): string {
  const all = played.flatMap(({ handOvers }) => handOvers);
  const each = (count: number): string => (count / played.length / SIDES.length).toFixed(1);
  const kinds = distinct(all)
    .map((kind) => ({ kind, count: all.filter((other) => other === kind).length }))
    .sort((a, b) => b.count - a.count);
  const most = Math.ceil(Math.max(...played.map(({ handOvers }) => handOvers.length)) / SIDES.length);
  return `${each(all.length)}, at most ${most} (${kinds.map(({ kind, count }) => `${kind} ${each(count)}`).join(', ')})`;
}

function measure(ruleset: Ruleset, scenario: ScenarioBase, { games: count, seed, only }: Options): void {
  const seeds = Array.from({ length: count }, (_, index) => seed + index);
  console.log(`${scenario.id}: ${counted(count, 'game')} of each kind, from seed ${seed}`);
  if (!only)
    console.log(
      `  asked about everything: ${handOversInWords(seeds.map((each) => play(ruleset, scenario, [], each)))}`,
    );
  if (only !== 'match')
    console.log(
      `  with away orders: ${handOversInWords(seeds.map((each) => play(ruleset, scenario, SIDES, each)))}`,
    );
  if (only === 'away') return;
  const results = SIDES.flatMap((side) =>
    seeds.map((each) => {
      const { winner } = play(ruleset, scenario, [side], each);
      return !winner ? 'drew' : winner === side ? 'won' : 'lost';
    }),
  );
  const tally = ['won', 'lost', 'drew'].map(
    (word) => `${word} ${results.filter((each) => each === word).length}`,
  );
  console.log(`  away orders against asking, in both seats: ${tally.join(', ')}`);
}

const ids = games.flatMap(({ ruleset }) => ruleset.scenarios.map(({ id }) => id));
new Command('npm run correspondence --')
  .description('Counts how often the decision comes to a player, and plays away orders against asking.')
  .addArgument(new Argument('[scenarios...]', 'all by default').choices(ids))
  .option('--games <n>', 'games of each kind', wholeNumber(1, 1_000_000), 40)
  .option('--seed <n>', "the first game's seed; tune on seeds below 10000", wholeNumber(0, 10 ** 15), 100_000)
  .addOption(
    new Option('--only <part>', 'only the count with away orders, or only the match').choices([
      'away',
      'match',
    ]),
  )
  .action((wanted: string[], options: Options) => {
    for (const { ruleset } of games)
      for (const scenario of ruleset.scenarios)
        if (wanted.length === 0 || wanted.includes(scenario.id)) measure(ruleset, scenario, options);
  })
  .parse();
