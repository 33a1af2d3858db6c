import { all, prepared, roll, unit } from './armour/testing/positions';
import { alpha, deployed, position, zulu } from './phoenix-positions';
import { clickMap, expect, PHONE, startBattle, stateOf, test } from './testing';
import { DoublePresser } from './testing/double-press';

// One page holds both seats and types the dice, so the next owner's button comes up under the same finger.
// The rarer orders are given by `doubleClick` in each game's own tests.

test('Armour Battles: a double click on any order’s button gives one order', async ({ page }) => {
  const battle = await prepared(
    { blue: page, red: page },
    {
      blue: {
        staffOrders: 2,
        units: [unit('sherman-1', 'm4-75', [12, 15]), unit('sherman-2', 'm4-75')],
      },
      red: { staffOrders: 2, units: [unit('panzer-1', 'panzer-iv', [34, 15])] },
    },
  );
  const twice = new DoublePresser(page, battle.id);
  await twice.press('Deploy');
  await twice.press('Deploy');
  await battle.answer('blue', [5, 4, 4]);
  await battle.answer('red', [3, 2, 2]);
  await twice.pressEach();
  await twice.press(/^Play 2 dice/);
  await twice.pressEach();
  await twice.press(/^Activate 1 unit/);
  await roll(page, 'Movement', [4]);
  await twice.pressEach();
  await clickMap(page, [18, 15]);
  await twice.press('Move');
  await twice.pressEach();
  await twice.press(/^Fire with Panzer 1/);
  await roll(page, 'Anti-Tank Dice', [4, ...all(7, 1)]);
  await twice.pressEach();
  await twice.press('Take back');
  await twice.press('Offer a draw');
  await twice.press('Decline');

  const types = [
    'Deploy',
    'PlayChain',
    'Activate',
    'EndPulse',
    'Move',
    'Fire',
    'EndActivation',
    'OpportunityFire',
    'HoldFire',
    'Defend',
  ];
  expect(twice.sent).toEqual(
    expect.arrayContaining([...types.map((type) => `armour${type}`), 'takeBack', 'offerDraw', 'answerDraw']),
  );
});

test('Phoenix Command: a double click or a held Enter on any order’s button gives one order', async ({
  page,
}) => {
  const start = { blue: [alpha({ commandPoints: 2 })], red: [zulu({ commandPoints: 1 })] };
  const battle = await deployed({ blue: page, red: page, dice: 'typed' }, start);
  const twice = new DoublePresser(page, battle);
  await twice.rollForMe();
  await twice.pressEach();
  await twice.press(/^Bank a CP/, 'held Enter');
  await twice.press('Take back');
  await twice.press(/^Prepare/);
  await twice.pressEach();
  await clickMap(page, [10, 10]);
  await twice.press(/^Go/);
  await twice.rollForMe();
  await twice.pressEach();
  const types = ['Accumulate', 'PrepareInterrupt', 'Pass', 'Act'];
  expect(twice.sent).toEqual(expect.arrayContaining(types.map((type) => `phoenix${type}`)));
});

test('at a real table, a double tap acts and confirms the result for one side alone', async ({ visitor }) => {
  const phone = await visitor(PHONE);
  const scenarioText = position({
    turns: 1,
    blue: [alpha({ commandPoints: 1 })],
    red: [zulu({ commandPoints: 0 })],
  });
  const battle = await startBattle({ blue: phone, red: phone, table: 'real', dice: 'typed', scenarioText });
  const twice = new DoublePresser(phone, battle);
  for (const name of [/^Deploy/, /^Deploy/, /^Bank a CP/, /^Bank a CP/, 'Confirm the result']) {
    await twice.rollForMe('finger');
    await twice.press(name, 'finger');
  }
  expect(twice.sent.filter((type) => type !== 'answer')).toHaveLength(5);
  expect(await stateOf(phone, battle, 'phase waitingFor')).toEqual({
    phase: 'decided',
    waitingFor: [expect.any(String)],
  });
});
