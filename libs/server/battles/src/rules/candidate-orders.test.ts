import { armourBattles } from '@sandtable/armour-battles';
import { randomBot, simulate, situationOf, standardSetup, submit, type Ruleset } from '@sandtable/battle';
import { distance, type Point, type Table } from '@sandtable/battlefield';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { choicesIn } from './candidate-orders';

const ENOUGH = new Error('Enough positions.');

describe.each([
  ['meeting-engagement', armourBattles, 120, ['Move']],
  ['farmhouse', phoenixCommand, 120, ['Act', 'Interrupt']],
  ['ambush', phoenixCommand, 30, ['MoveStrategically']],
] as [string, Ruleset, number, string[]][])('routes in %s', (name, ruleset, positions, types) => {
  test('are accepted, gain ground, and are offered only for units that can move', () => {
    const bot = randomBot(ruleset);
    const seen = new Set<string>();
    let [gained, moves] = [0, 0];
    const play = () =>
      simulate(
        ruleset,
        standardSetup(
          ruleset,
          ruleset.scenarios.find(({ id }) => id === name)!,
        ),
        { blue: bot, red: bot },
        1,
        ({ battle }) => {
          const [seat] = battle.waitingFor;
          if (!seat || battle.seq > positions) throw ENOUGH;
          const situation = situationOf(ruleset, battle, seat);
          const { width, depth, pieces } = ruleset.review.sketch(situation.view)!.table as Table;
          // Some of these are off the table, or in impassable ground.
          const to = { x: (battle.seq * 977) % (width + 500), y: (battle.seq * 613) % (depth + 500) };
          const ordersFor = (unit: string): any[] =>
            choicesIn(ruleset, { ...situation, destination: { unit, to } }).flatMap(({ orders }) => orders);

          expect(ordersFor('nobody')).toEqual([]);
          for (const { id, side } of ruleset.review.forces(situation.view)) {
            for (const order of ordersFor(id)) {
              const given = submit(
                { ruleset, battle, secret: 'sample', earlier: () => battle },
                { seat, order, at: 0 },
              );
              expect([side, given.status]).toEqual([seat, 'accepted']);
              seen.add(order.type);
              for (const { figure = id, path } of order.actions ?? order.moves ?? [order]) {
                const { pose } = pieces.find((piece) => piece.id === figure)!;
                moves += 1;
                gained += Number(distance(path.at(-1) as Point, to) < distance(pose, to));
              }
            }
          }
        },
      );
    expect(play).toThrow(ENOUGH);
    expect([...seen]).toEqual(expect.arrayContaining(types));
    // A way round an obstacle may begin by leading away.
    expect(gained / moves).toBeGreaterThan(0.85);
  });
});
