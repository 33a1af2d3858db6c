import { bySide, promptsOf, randomBot, simulate, standardSetup, timelineOf, verify } from '@sandtable/battle';
import { asStored, soakGame } from '@sandtable/battle/testing';
import { brokenInvariants } from './invariants';
import { armourBattles } from './ruleset';

const bots = bySide(() => randomBot(armourBattles));
const { schemas } = armourBattles;

describe.each(armourBattles.scenarios)('random play of $id', (scenario) => {
  const setup = standardSetup(armourBattles, scenario);

  test('the scenario is sound', () => {
    expect(armourBattles.checkSetup(setup)).toEqual([]);
  });

  test.each([1, 2])('seed %i ends, breaks no invariant, and replays from a snapshot', (seed) => {
    expect(soakGame(armourBattles, scenario, seed, brokenInvariants).events).toContain('GameEnded');
  });

  test('a whole game fits the published schemas, reads as sentences, and verifies', () => {
    const { entries } = simulate(armourBattles, setup, bots, 5, ({ battle }) => {
      if (battle.seq % 5 === 0) schemas.view.parse(armourBattles.view(battle.position.game, 'blue'));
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
    expect(verify([armourBattles], asStored(entries))).toMatchObject({ ok: true, decisionsChecked: true });
  });
});
