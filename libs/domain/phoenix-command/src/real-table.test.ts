import { standardSetup } from '@sandtable/battle';
import { botsForSeed } from '@sandtable/battle/testing';
import { phoenixCommand as rules, type State } from '.';
import { brawl } from './testing/brawl';
import { reenact, storyOf } from './testing/re-enact';

/** For a long run, set this in the environment. */
const SEEDS = Number(process.env['SEEDS'] ?? 2);

const conditionOf = ({ figures, units, objectives }: State) => ({
  figures,
  units: units.map(({ standingOrder: _order, ...unit }) => unit),
  objectives: objectives.map(({ heldBy }) => heldBy),
});

describe.each([...rules.scenarios, brawl()].map((scenario) => [scenario.id, scenario] as const))(
  '%s',
  (_, scenario) => {
    test.each(Array.from({ length: SEEDS }, (_each, seed) => seed))(
      'seed %i: a real table with the same measurements and dice has the same battle',
      (seed) => {
        const options = {
          ...scenario.options,
          ...(seed % 3 === 1 && { strayFire: true }),
          ...(seed % 5 === 4 && { panickedFigureSurrenders: 'inCover' as const }),
        };
        const setup = standardSetup(rules, { ...scenario, options });
        const { mapped, real } = reenact(setup, botsForSeed(rules, seed), seed);
        expect(real.battle.position.game.table).toBeNull();
        expect(storyOf(real.entries)).toEqual(storyOf(mapped.entries));
        expect(conditionOf(real.battle.position.game)).toEqual(conditionOf(mapped.battle.position.game));
        expect(real.battle.result).toEqual(mapped.battle.result);
      },
    );
  },
);
