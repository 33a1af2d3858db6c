import { opponentOf, writeBattleFile } from '@sandtable/battle';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { armourBattles } from './ruleset';
import { reenact } from './testing/re-enact';
import { closeQuarters, mappedBattle, substanceOf } from './testing/same-battle';

/** SEEDS=100 plays that many battles of each scenario. Without it, a few that between them use every rule. */
const SEEDS = Number(process.env['SEEDS'] ?? 0);
const USUAL_SEEDS: Record<string, number[]> = {
  'meeting-engagement': [2],
  'attack-and-defence': [4],
  'counter-attack': [5],
  'close-quarters': [20, 29, 95],
};
const FIXTURE = join(__dirname, '../fixtures/re-enacted-attack.tabletop.json');

const games = [...armourBattles.scenarios, closeQuarters].flatMap((scenario) =>
  (SEEDS ? [...Array(SEEDS).keys()] : (USUAL_SEEDS[scenario.id] ?? [0])).map((seed) => ({
    id: scenario.id,
    seed,
    scenario,
  })),
);

test.each(games)(
  '$id, seed $seed, has the same rolls, losses, morale and result on a real table',
  ({ scenario, seed }) => {
    const mapped = mappedBattle(scenario, seed);
    const real = reenact(mapped);
    if (process.env['RECORD'] && scenario.id === 'attack-and-defence')
      writeFileSync(FIXTURE, writeBattleFile(real.entries));
    expect(real.battle.position.game.ground).toBeNull();
    expect(substanceOf(real)).toEqual(substanceOf(mapped));

    const { winner, scores } = real.battle.result!;
    if (winner) expect(scores[winner]).toBeGreaterThan(scores[opponentOf(winner)]);
    else expect(scores.blue).toBe(scores.red);
  },
);
