import { anyBattle, DEPLOY, expect, map, order, orders, status, test, timeline } from './testing';

test('a real table has cards for a map, and takes typed dice on the question card', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor();
  const battle = await anyBattle({ blue, red, table: 'real', dice: 'typed' });
  await expect(map(blue)).toHaveCount(0);
  await expect(blue.getByText(/^Anti-tank \d+ dice/).first()).toBeVisible();

  // The last to deploy sets off the first roll, which is the other side's.
  await order(blue, battle, DEPLOY);
  await order(red, battle, DEPLOY);
  await expect(status(blue)).toContainText('answer a question');
  const [five, answer] = ['5', 'Answer'].map((name) =>
    orders(blue).getByRole('button', { name, exact: true }),
  );
  await five!.click();
  await expect(answer!).toBeDisabled();
  let typed = 1;
  for (; await five!.isEnabled(); typed += 1) await five!.click();
  await answer!.click();
  await orders(red).getByRole('button', { name: 'Answer' }).click();

  await expect(timeline(red)).toContainText('Declared by the players');
  await expect(timeline(red).locator('[data-side=blue]').getByRole('img', { name: '5' })).toHaveCount(typed);
});
