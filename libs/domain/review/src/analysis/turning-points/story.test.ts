import { sumOf } from '@sandtable/battle';
import type { Passage } from '../chronicle';
import type { Cast } from '../timeline/cast';
import { storyOf } from './story';

const cast = {
  sides: { blue: 'Blue', red: 'Red' },
  name: (id: string) => id,
  standsAlone: () => true,
} as unknown as Cast;
const moved = (seq: number, side: string, piece: string) => ({
  type: 'Moved',
  seq,
  side,
  piece,
  unit: piece,
});
const facts = [
  moved(1, 'blue', 'Sherman'),
  moved(2, 'red', 'Panther'),
  { type: 'Resource', seq: 3, side: 'red', name: 'Command Dice', wasted: 3 },
];

test.each([
  [[0.8, 0.1, 0.1], 'Sherman moved into position'],
  [[0.1, 0.8, 0.1], 'Panther moved to a worse position'],
  [[0, 0.4, 0.6], 'Red left Command Dice unspent'],
  [[0.1, 0.1, 0.1], undefined],
])("blue's quiet gain, shared %j between three entries, is told as: %s", (shares, words) => {
  const credit = (some: readonly { seq: number }[]) => sumOf(some, ({ seq }) => shares[seq - 1]!);
  expect(storyOf({ facts } as unknown as Passage, 'blue', cast, 'unit', credit)?.words).toBe(words);
});
