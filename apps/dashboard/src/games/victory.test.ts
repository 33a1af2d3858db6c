import { armourBattles } from '@sandtable/armour-battles';
import { LocalBattle, standardSetup } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { victoryOf as armourVictory } from './armour-battles/victory';
import { victoryOf as phoenixVictory } from './phoenix-command/victory';

describe('Armour Battles', () => {
  const scenario = {
    ...armourBattles.scenarios[0]!,
    turnLimit: 3,
    objectives: [{ id: 'mill', name: 'The mill', x: 30, y: 20, worth: 4, holder: 'red' as const }],
  };
  const unmustered = armourBattles.initial(standardSetup(armourBattles, scenario));

  test('has no score until Army Morale is rolled', () => {
    expect(armourVictory(unmustered)).toMatchObject({ lastTurn: 3, standing: null });
  });

  test('gives the score that the rules would, with its working', () => {
    const { blue, red } = unmustered.armies;
    const armies = {
      blue: { ...blue, morale: 9, startingMorale: 10 },
      red: { ...red, morale: 6, startingMorale: 8 },
    };
    const state = { ...unmustered, turn: 2, armies };
    expect(armourVictory(armourBattles.view(state, 'blue'))).toMatchObject({
      objectives: [{ name: 'The mill', worth: '4 Army Morale', holder: 'red' }],
      standing: {
        scores: armourBattles.outcome(state).scores,
        workings: {
          blue: '9 of its 10 Army Morale, less 4 for objectives in enemy hands',
          red: '6 of its 8 Army Morale',
        },
      },
    });
  });

  test.each([
    [1, undefined],
    [0, 'A side that ends this turn with no Army Morale has lost.'],
  ])('with a side on %i Army Morale, warns %j', (morale, warning) => {
    const { blue, red } = unmustered.armies;
    const armies = {
      blue: { ...blue, morale: 9, startingMorale: 10 },
      red: { ...red, morale, startingMorale: 8 },
    };
    expect(armourVictory({ ...unmustered, armies }).endIsNear).toBe(warning);
  });

  test('says nothing of objectives in a scenario that has none', () => {
    expect(JSON.stringify(Object.values(armourVictory({ ...unmustered, objectives: [] })))).not.toMatch(
      /objective/,
    );
  });
});

describe('Phoenix Command', () => {
  const farmhouse = phoenixCommand.scenarios[0]!;
  function victoryIn(changes: Partial<typeof farmhouse>) {
    const setup = standardSetup(phoenixCommand, { ...farmhouse, ...changes });
    const { game } = new LocalBattle(phoenixCommand, setup, 'sample').battle.position;
    return phoenixVictory(phoenixCommand.view(game, 'blue'));
  }

  test.each([
    [{}, 'hold the objectives and put enemies out of play'],
    [{ pointsPerFigure: 0 }, 'hold the objectives'],
    [{ objectives: [] }, 'put enemies out of play'],
    [{ objectives: [], pointsPerFigure: 0 }, 'leave the enemy nobody on the table'],
  ])('with %j, the goal is to %s', (changes, goal) => {
    expect(victoryIn(changes).goal).toBe(goal);
  });

  test('goes by the scenario’s own numbers', () => {
    const objectives = [{ ...farmhouse.objectives[0]!, points: 7, radius: 2.5, heldBy: 'red' as const }];
    const victory = victoryIn({ turns: 4, pointsPerFigure: 3, objectives });
    expect(victory).toMatchObject({
      lastTurn: 4,
      objectives: [{ worth: '7 victory points, within 2.5 inches', holder: 'red' }],
      standing: {
        scores: { blue: 0, red: 7 },
        workings: { blue: 'Nothing scored yet', red: '7 for objectives' },
      },
    });
    expect(victory.rules).toContain('Each enemy figure out of play is worth 3 victory points.');
  });
});
