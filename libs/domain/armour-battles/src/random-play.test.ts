import {
  bySide,
  promptsOf,
  randomBot,
  replay,
  simulate,
  standardSetup,
  timelineOf,
  verify,
} from '@sandtable/battle';
import { brokenInvariants } from './invariants';
import { armourBattles } from './ruleset';

const bots = bySide(() => randomBot(armourBattles));
const { schemas } = armourBattles;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(armourBattles.scenarios)('random play of $id', (scenario) => {
  const setup = standardSetup(armourBattles, scenario);

  test('the scenario is sound', () => {
    expect(armourBattles.checkSetup(setup)).toEqual([]);
  });

  test.each([1, 2, 3, 4])('seed %i ends, breaks no invariant, and replays from any snapshot', (seed) => {
    const { battle, entries } = simulate(armourBattles, setup, bots, seed, (local) => {
      expect(brokenInvariants(local.battle.position.game)).toEqual([]);
    });
    expect(battle.phase).toBe('closed');
    expect(replay(armourBattles, throughJson(entries))).toEqual(battle);
    for (const seq of [3, entries.length >> 2, entries.length >> 1, entries.length - 1]) {
      const snapshot = throughJson(replay(armourBattles, entries.slice(0, seq)));
      expect(replay(armourBattles, entries.slice(seq), { battle: snapshot })).toEqual(battle);
    }
  });

  test('a whole game fits the published schemas, reads as sentences, and verifies', () => {
    const { entries } = simulate(armourBattles, setup, bots, 5, ({ battle }) => {
      schemas.view.parse(armourBattles.view(battle.position.game, 'blue'));
      for (const prompt of armourBattles.prompts(battle.position.game)) schemas.prompt.parse(prompt);
      expect(promptsOf(armourBattles, battle).some(({ required }) => required)).toBe(
        battle.phase === 'playing',
      );
    });
    for (const { event, sentence, rule } of timelineOf(armourBattles, entries, 'umpire').flatMap(
      ({ events }) => events,
    )) {
      if (rule.startsWith('armour-battles#')) schemas.event.parse(event);
      expect(sentence).toMatch(/^[A-Z].*\.$/);
      expect(sentence).not.toMatch(/undefined|null|NaN| {2}/);
    }
    expect(verify([armourBattles], throughJson(entries))).toMatchObject({ ok: true, decisionsChecked: true });
  });
});
