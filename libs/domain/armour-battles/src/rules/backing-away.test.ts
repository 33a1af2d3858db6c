import { box, skirmish, spent, tank, times, type Position, type Tank } from '../testing/skirmish';

const disengage = { type: 'Disengage' as const, leader: 'a' };
const panther = (x: number, y: number, markers = {}) => tank(`x${x}-${y}`, 'panther', [x, y], markers);
const screen = [box('building', 43, 10, 2, 20)];

/** Blue's own edge is to the west. */
const position = (facing: number, red: Tank[], terrain: Position['terrain'] = []) =>
  skirmish({ blue: [tank('a', 'm4-75', [40, 20, facing])], red, terrain });

describe('disengaging', () => {
  test.each<[string, number, Tank[], Position['terrain']?]>([
    ['its tail to 1 enemy and its front to none', 270, [panther(60, 24)]],
    ['its tail to 1 enemy and its front to none', 90, [panther(20, 20)]],
    ['its tail to 2 enemies and its front to 1', 270, [panther(60, 20), panther(60, 24), panther(30, 20)]],
    ['away from its own table edge', 270, [panther(60, 24, { hidden: true })]],
    ['away from its own table edge', 270, [panther(42, 2)]],
    ['away from its own table edge', 270, [panther(20, 20)], [box('building', 30, 10, 2, 20)]],
    ['sideways, and no enemy sees it', 0, [panther(60, 20)], screen],
    ['no room', 90, [panther(60, 20)], [box('water', 30, 10, 8, 20)]],
  ])('is refused for %s', (...[why, facing, red, terrain]) => {
    expect(position(facing, red, terrain).refusal('blue', disengage).message).toContain(why);
  });

  test.each<[string, number, number[], Tank[], Position['terrain']?]>([
    ['toward its own edge, unseen', 90, [30, 20], [panther(60, 20)], screen],
    ['toward a hidden enemy', 90, [30, 20], [panther(15, 20, { hidden: true })]],
    ['sideways from an enemy that sees it', 0, [40, 30], [panther(60, 20)]],
    ['any way from an enemy ahead that sees it', 270, [50, 20], [panther(30, 20)]],
    ['from between two enemies', 90, [30, 20], [panther(50, 20), panther(20, 20)]],
  ])('goes %s', (...[, facing, end, red, terrain]) => {
    expect(position(facing, red, terrain).order('blue', disengage, 4).place('a').slice(0, 2)).toEqual(end);
  });

  test('every unit of the group must be able to', () => {
    const blue = [tank('a', 'm4-75', [40, 20]), tank('b', 'm4-75', [40, 24, 270])];
    const game = skirmish({ blue, red: [panther(60, 20)] });
    expect(game.refusal('blue', { ...disengage, units: ['b'] }).message).toMatch(/^B cannot back away/);
  });
});

describe.each([
  ['not-a-retreat', true, []],
  ['no-room-behind', false, [box('building', 30, 10, 8.8, 20), box('building', 56.2, 10, 8, 20)]],
])('%s', (code, isTailFirst, terrain) => {
  const duel = (blue: string, red: string, markers = {}) =>
    skirmish({
      blue: [tank('a', blue, [40, 20, isTailFirst ? 270 : 90])],
      red: [tank('x', red, [55, 20, isTailFirst ? 90 : 270], markers)],
      armies: { red: { staffOrders: 1 } },
      terrain,
    }).activate(['a']);
  const fire = { type: 'Fire' as const, unit: 'a', target: 'x' };

  test('bars Break-Off', () => {
    const game = duel('m4-75', 'puma', spent).order('blue', fire, [4, ...times(6, 1)]);
    expect(game.prompt('DefencePrompt').breakOff).toBe(false);
    expect(game.refusal('red', { type: 'Defend', breakOff: true }).code).toBe(code);
  });

  test('bars Shoot and Scoot, as opportunity fire too', () => {
    const game = duel('m10', 'm10');
    expect(game.prompt('ActivationPrompt').units[0]!.canScoot).toBe(false);
    expect(game.refusal('blue', { ...fire, scoot: true }).code).toBe(code);
    game.order('blue', fire);
    expect(game.refusal('red', { type: 'OpportunityFire', unit: 'x', scoot: true }).code).toBe(code);
  });
});
