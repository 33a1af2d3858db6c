import { serverForSuite } from '@sandtable/test-kit/jest';
import { readFileSync } from 'node:fs';

const server = serverForSuite();

test("the manual's companion app plays a real table to its result", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/api/companion-apps.md', 'utf8'))!;
  const companion = new Function(`${example}; return companion;`)();
  const { id, blue, red } = await server.battle({
    table: 'real',
    dice: 'typed',
    options: [{ name: 'hitsToWin', value: '2' }],
  });
  const asked: string[] = [];
  const [firer, target] = [blue, red].map(({ token }) =>
    companion(server.url, token, id, ({ seat, fields: [field] }: any) => {
      asked.push(`${seat}: ${field.label}`);
      return field.type === 'DiceField'
        ? [{ field: field.name, faces: seat === 'blue' ? [6, 4] : [1, 3] }]
        : [];
    }),
  );

  await expect(target.give({ type: 'Shoot' })).rejects.toThrow('not-your-turn');
  await firer.give({ type: 'Shoot' });
  expect(await firer.answerOpenQuestion()).toBeUndefined();
  await target.answerOpenQuestion();
  expect(asked).toEqual(['blue: In sight?', 'blue: 2 dice, 4 or more', 'red: 2 dice, 4 or more']);
  await firer.give({ type: 'ConfirmResult' });
  const { state } = await target.give({ type: 'ConfirmResult' });
  expect(state).toMatchObject({ phase: 'closed', result: { winner: 'blue' } });
});
