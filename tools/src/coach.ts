import { groupBy, opponentOf, SIDES, sumOf } from '@sandtable/battle';
import { estimateOf, hasEngine, type EngineRuleset } from '@sandtable/engine';
import { coach, type Coaching } from '@sandtable/review';
import { Command } from 'commander';
import { wholeNumber } from '../../apps/cli/src/io/arguments';
import { games } from '../../apps/cli/src/rulesets';
import { BLUNDERS } from './coach/blunders';
import { gameOf, plantedIn, playedOut, type Planted, type Watched } from './coach/games';

interface Options {
  game?: string;
  seed: number;
  blunders: number;
  ranked: number;
  playouts: number;
  show?: boolean;
}

type Coached = Watched & Partial<Planted> & { player: string; coaching: Coaching; seconds: number };

const FIRST_UNSEEN_SEED = 100_000;
const RANKED = ['random', 'novice', 'expert'];
const COSTLIEST = 3;
/** Missed blunders are few, so each is played out this many times as often as a mistake. */
const MISSED = 10;
/** A blunder that so many games in a row never offer is given up. */
const MOST_TRIES = 200;

function coached(
  ruleset: EngineRuleset,
  player: string,
  game: Watched & Partial<Planted>,
  { show }: Options,
): Coached {
  const began = process.cpuUsage();
  const coaching = coach(ruleset, game.entries);
  const { user, system } = process.cpuUsage(began);
  const { scenario, seed, side, planted } = game;
  if (show) {
    console.log(
      `\n${scenario}, seed ${seed}, ${side}: ${player}${planted ? ` at ${planted}` : ''}\n  ${coaching.verdict}`,
    );
    for (const each of coaching.mistakes)
      console.log(`  ${each.side} ${each.seq}, ${each.cost}: ${each.sentence}`);
    for (const each of coaching.habits) console.log(`  ${each.side}: ${each.name}. ${each.sentence}`);
  }
  return { ...game, player, coaching, seconds: (user + system) / 1e6 };
}

function withBlunders(ruleset: EngineRuleset, options: Options): Coached[] {
  return Object.entries(BLUNDERS[ruleset.id] ?? {}).flatMap(([name, blunder], index) => {
    const found: Coached[] = [];
    const first = options.seed + index * MOST_TRIES;
    for (let seed = first; found.length < options.blunders && seed < first + MOST_TRIES; seed++) {
      const game = plantedIn(ruleset, blunder, seed);
      if (game) found.push(coached(ruleset, name, game, options));
    }
    return found;
  });
}

function meanOf(values: number[], scale = 1): string {
  const { mean, error } = estimateOf(values);
  return `${(scale * mean).toFixed(1)} ± ${(scale * error).toFixed(1)} (${values.length})`;
}

function isNamed({ coaching, planted }: Coached): boolean {
  return coaching.mistakes.some(({ seq }) => seq === planted);
}

/** What the blunders that were missed really cost, beside the bot's own order. Some turn out to be no worse. */
function costsOfMissed(ruleset: EngineRuleset, planted: Coached[], games: number): number[] {
  return planted.flatMap((each) => {
    const { entries, side, planted: seq, played, better } = each;
    if (isFound(each) || !seq || !played || !better) return [];
    const shares = playedOut(ruleset, entries, { seq, side, played, better }, games);
    return shares.better - shares.played;
  });
}

function isFound({ coaching, side, planted }: Coached): boolean {
  return coaching.mistakes
    .filter((each) => each.side === side)
    .slice(0, COSTLIEST)
    .some(({ seq }) => seq === planted);
}

function measure(ruleset: EngineRuleset, options: Options): void {
  const planted = withBlunders(ruleset, options);
  const ranked = RANKED.flatMap((bot) =>
    Array.from({ length: options.ranked }, (_, nth) =>
      coached(ruleset, bot, gameOf(ruleset, bot, options.seed + nth), options),
    ),
  );
  const all = [...planted, ...ranked];
  const lines = Array.from(
    groupBy(planted, ({ player }) => player),
    ([name, own]) =>
      `Blunder "${name}" among the ${COSTLIEST} costliest: ${own.filter(isFound).length} of ${own.length}, and named at all: ${own.filter(isNamed).length}`,
  );

  // Planted blunders are left out, since anything would beat them.
  const mistakes = all.flatMap(({ entries, coaching, planted: seq }) =>
    coaching.mistakes.filter((each) => each.seq !== seq).map((mistake) => ({ entries, mistake })),
  );
  if (options.playouts > 0) {
    const shares = mistakes.map(({ entries, mistake }) =>
      playedOut(ruleset, entries, mistake, options.playouts),
    );
    lines.push(
      `What the missed blunders cost, played out: ${meanOf(costsOfMissed(ruleset, planted, MISSED * options.playouts), 100)}`,
      `Games won after the order played: ${meanOf(
        shares.map(({ played }) => played),
        100,
      )}`,
      `Games won after the better order: ${meanOf(
        shares.map(({ better }) => better),
        100,
      )}`,
      `The gain: ${meanOf(
        shares.map(({ played, better }) => better - played),
        100,
      )}`,
      `The cost that the coach gave: ${meanOf(
        mistakes.map(({ mistake }) => mistake.cost),
        100,
      )}`,
    );
  }

  const accuracies = [
    ...ranked.map(({ player, side, coaching }) => ({ player, accuracy: coaching.sides[side].accuracy })),
    ...all.map(({ side, coaching }) => ({
      player: 'tactical',
      accuracy: coaching.sides[opponentOf(side)].accuracy,
    })),
  ];
  for (const [player, own] of groupBy(accuracies, (each) => each.player))
    lines.push(`Accuracy of ${player}: ${meanOf(own.flatMap(({ accuracy }) => accuracy ?? []))}`);
  const seconds = all.map((each) => each.seconds);
  lines.push(
    `Blue's luck less red's: ${meanOf(
      all.map(({ coaching: { sides } }) => sides.blue.luck - sides.red.luck),
      100,
    )}`,
    `Ground that no order explains: ${meanOf(
      all.map(({ coaching }) => sumOf(SIDES, (side) => coaching.sides[side].unplaced)),
      100,
    )}`,
    `Seconds of CPU: ${meanOf(seconds)}, and at most ${Math.max(...seconds).toFixed(1)}`,
  );
  console.log(`\n${ruleset.name}: mean ± standard error (cases)\n  ${lines.join('\n  ')}`);
}

new Command('npm run coach --')
  .description('Measures the coach on games between bots.')
  .option('--game <id>', 'only this ruleset')
  .option('--seed <n>', 'the first seed', wholeNumber(0, 1e9), FIRST_UNSEEN_SEED)
  .option('--blunders <n>', 'games with each kind of planted blunder', wholeNumber(0, 1000), 6)
  .option('--ranked <n>', `games of each of ${RANKED.join(', ')} against tactical`, wholeNumber(0, 1000), 3)
  .option(
    '--playouts <n>',
    'games played out after each mistake, and after its better order',
    wholeNumber(0, 1000),
    8,
  )
  .option('--show', 'print each coaching')
  .action((options: Options) => {
    for (const { ruleset } of games)
      if (hasEngine(ruleset) && (options.game ?? ruleset.id) === ruleset.id) measure(ruleset, options);
  })
  .parse();
