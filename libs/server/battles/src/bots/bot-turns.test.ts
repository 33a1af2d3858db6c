import type { LogRef } from '../rules/rule-runner';
import { BotTurns } from './bot-turns';

test("a creator's battles between bots move one at a time, and hold up nobody else's", async () => {
  const turns = new BotTurns();
  const begun: string[] = [];
  const move = (id: string, sides: string[], work = () => new Promise<void>(() => undefined)) =>
    turns.run({ id, creatorId: id.split(' ')[0], bots: { sides } } as LogRef, () => (begun.push(id), work()));
  for (const id of ['ann 1', 'ann 2', 'bob 1', 'cy 1']) void move(id, ['blue', 'red']);
  await move('ann herself', ['red'], async () => undefined);
  await move('di 1', ['blue', 'red'], async () => undefined);
  expect(begun).toEqual(['ann herself', 'ann 1', 'bob 1', 'cy 1', 'di 1']);
});
