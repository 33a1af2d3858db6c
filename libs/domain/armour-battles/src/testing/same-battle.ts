import { bySide, simulate, standardSetup, type LocalBattle, type Side } from '@sandtable/battle';
import { botsForSeed } from '@sandtable/battle/testing';
import { armourBattles, type ArmourBattles } from '../ruleset';
import type { Scenario } from '../schemas/scenario';
import { box, scenarioFor, tank } from './skirmish';

const HIDDEN = { hidden: true };

const crowded = scenarioFor({
  blue: [
    tank('sherman', 'm4-76', [7, 4], HIDDEN),
    tank('wolverine', 'm10', [7, 8], HIDDEN),
    tank('stuart', 'm5', [7, 12], HIDDEN),
    tank('scout', 'm5', [3, 8]),
    tank('reserve', 'm4-75'),
  ],
  red: [
    tank('stug', 'stug-iii', [17, 4], HIDDEN),
    tank('puma', 'puma', [17, 8], HIDDEN),
    tank('panzer', 'panzer-iv', [17, 12], HIDDEN),
    tank('panther', 'panther', [21, 8]),
  ],
  batteries: { blue: ['howitzers', 'mortars'], red: ['werfers'] },
  scenario: {
    id: 'close-quarters',
    turnLimit: 4,
    map: { width: 24, depth: 16, terrain: [box('woods', 5, 2, 4, 12), box('woods', 15, 2, 4, 12)] },
    objectives: [{ id: 'clearing', name: 'The clearing', x: 12, y: 8, worth: 2 }],
  },
});
const crowd = (side: Side) => ({ ...crowded.sides[side], deployDepth: 10, staffOrders: 4 });

/** In the shipped scenarios, ambushes spring before anybody is near enough to spot them or run into them. Not here. */
export const closeQuarters: Scenario = { ...crowded, sides: bySide(crowd) };

/** The seed also chooses the bots and the optional rules: sixteen seeds in a row cover every mixture. */
export function mappedBattle(scenario: Scenario, seed: number): LocalBattle<ArmourBattles> {
  const options = { lossOfCommand: (seed & 4) > 0, activationLimit: seed & 8 ? 'turn' : 'pulse' } as const;
  const setup = standardSetup(armourBattles, { ...scenario, options });
  return simulate(armourBattles, setup, botsForSeed(armourBattles, seed), seed);
}

/** All that must not depend on the kind of table: every roll with its modifiers, every loss, morale and the result. */
export function substanceOf({ entries, battle }: LocalBattle<ArmourBattles>) {
  const { units, armies, batteries, turn } = battle.position.game;
  const events = entries.flatMap((entry) => entry.events);
  const significant =
    /^(CommandRolled|CommandSpent|Group\w+|Attack(Rolled|Resolved)|Unit(Dispersed|Rallied)|MoraleLost)$/;
  return {
    story: events.filter(({ type }) => significant.test(type)),
    units: units.map(({ id, status, disruption, suppressed, hidden }) => ({
      id,
      status,
      disruption,
      suppressed,
      hidden,
    })),

    armies,
    batteries,
    turn,
    phase: battle.phase,
    result: battle.result,
  };
}
