import { across, box, setupFor, team } from './skirmish';

const asking = { standingOrder: { when: 'ask' } } as const;

/** Close quarters, for what the shipped scenarios seldom bring about: melee, cornered fanatics and forced rallies. */
export function brawl() {
  const arms = ['pistol', 'akm', 'grenade', 'smoke-grenade'];
  return setupFor({
    id: 'brawl',
    turns: 6,
    strategicMove: 12,
    terrain: [
      box('woods', 4, 20, 14, 27),
      box('building', 24, 30, 30, 35),
      box('water', 0, 12, 60, 16),
      across('hedge', 26, 15, 30),
      across('hedge', 28, 15, 22),
      across('lowWall', 31, 8, 20),
    ],
    blue: [
      team('a', 15, 30, { ...asking, size: 5, cp: 4, weapons: arms, grade: 'militia' }),
      team('b', 12, 33, { size: 4, cp: 2, prepared: true, weapons: ['shotgun', 'grenade'] }),
      team('c', 25, 32, { cp: 1, hidden: true, standingOrder: { when: 'within', within: 8 } }),
    ],
    red: [
      team('x', 16, 25, { ...asking, size: 4, cp: 4, fanatic: true, weapons: ['pistol', 'grenade'] }),
      team('y', 21, 24, { size: 5, cp: 3, weapons: arms, standingOrder: { when: 'within', within: 6 } }),
      team('z', 8, 24, { ...asking, cp: 2, hidden: true, weapons: ['submachine-gun', 'rpg'] }),
    ],
  }).scenario;
}
