import { anyBattle, DEPLOY, expect, order, orders, PHONE, status, test, timeline } from './testing';

test('chat reaches the other seat as plain text', async ({ page: blue, visitor }) => {
  const red = await visitor();
  await anyBattle({ blue, red });
  await blue.getByRole('tab', { name: 'Chat' }).click();
  await blue.getByLabel('Message', { exact: true }).fill('<i>Good luck</i>');
  await blue.keyboard.press('Enter');
  await red.getByRole('tab', { name: 'Chat 1 new' }).click();
  await expect(red.getByRole('log')).toContainText('<i>Good luck</i>');
  await expect(blue.getByLabel('Message', { exact: true })).toHaveValue('');

  await red.getByRole('tab', { name: 'Timeline' }).click();
  await blue.getByLabel('Message', { exact: true }).fill('Your move');
  await blue.keyboard.press('Enter');
  await expect(blue.getByRole('log')).toContainText('Your move');
  await red.reload();
  // What was read before the reload is not new again.
  await expect(red.getByRole('tab', { name: /^Chat/ })).toHaveText('Chat 1 new');
});

test('a take-back is free at first, and needs consent once the opponent has acted', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  await expect(blue.getByRole('button', { name: 'Take back' })).toBeDisabled();
  await order(blue, battle, DEPLOY);
  await expect(blue).not.toHaveTitle(/Your turn/);
  await blue.getByRole('button', { name: 'Take back', exact: true }).click();
  await expect(blue).toHaveTitle(/Your turn/);

  await order(blue, battle, DEPLOY);
  await order(red, battle, DEPLOY);
  await blue.getByRole('button', { name: 'Ask to take back' }).click();
  await expect(orders(red)).toContainText('It would undo 2 orders');
  await red.getByRole('button', { name: 'Deny' }).click();
  await expect(orders(blue)).toContainText('denied your take-back');
  await expect(timeline(blue)).toContainText('denies the take-back');

  await blue.getByRole('button', { name: 'Ask to take back' }).click();
  await red.getByRole('button', { name: 'Allow' }).click();
  for (const page of [blue, red])
    await expect(status(page)).toContainText(/Your decision: .*(deploy|set up)/);
  await expect(timeline(red).getByText('Taken back').first()).toBeVisible();
});

test('a draw is offered to a phone that has scrolled away, declined, and then agreed', async ({
  page: blue,
  visitor,
}) => {
  const red = await visitor(PHONE);
  await anyBattle({ blue, red });
  await red.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await blue.getByRole('button', { name: 'Offer a draw' }).click();
  await expect(orders(blue)).toContainText('You have offered a draw');
  const decline = red.getByRole('button', { name: 'Decline' });
  const isUncovered = (button: Element): boolean => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => decline.evaluate(isUncovered)).toBe(true);
  for (const words of ['8 turns', 'To win, break their Army Morale'])
    await expect(red.getByText(words)).toBeInViewport();
  await expect(red.getByRole('region', { name: 'What has just happened' })).toBeInViewport();
  await decline.click();
  await expect(timeline(blue)).toContainText('declines the draw');

  await red.getByRole('button', { name: 'Offer a draw' }).click();
  await blue.getByRole('button', { name: 'Accept' }).click();
  for (const page of [blue, red]) await expect(status(page)).toHaveText('A draw. The players agreed a draw.');
});

test('conceding asks first, and then opens the whole log', async ({ page: blue, visitor }) => {
  const red = await visitor();
  const battle = await anyBattle({ blue, red });
  await order(red, battle, DEPLOY);
  await blue.getByRole('button', { name: 'Concede' }).click();
  await blue.getByRole('button', { name: 'Fight on' }).click();
  await expect(status(blue)).toContainText('Your decision');
  await expect(blue.locator('[data-piece][data-side=red]')).toHaveCount(0);

  await blue.getByRole('button', { name: 'Concede' }).click();
  await blue.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(status(red)).toContainText(/^Victory for .* conceded\.$/);
  await expect(blue.locator('[data-piece][data-side=red]').first()).toBeVisible();
  await blue.goto('/my-games');
  await expect(blue.getByRole('listitem')).toContainText('You lost');
});

test('only the clock of the side to decide runs, and it loses the battle', async ({ page: blue }) => {
  await anyBattle({ blue, red: 'bot', clock: { seconds: 3600, increment: 0 } });
  const [mine, bots] = [blue.getByRole('timer').first(), blue.getByRole('timer').last()];
  await expect(bots).toHaveAttribute('data-running', 'false');
  const stopped = await bots.innerText();
  await expect(mine).not.toHaveText(await mine.innerText());
  await expect(bots).toHaveText(stopped);

  await anyBattle({ blue, red: blue, clock: { seconds: 2, increment: 0 } });
  await expect(status(blue)).toContainText('ran out of time');
  await expect(mine).toHaveText('0:00');
});

test('the umpire undoes an order and ends the battle, each with a reason', async ({
  page: blue,
  visitor,
}) => {
  const umpire = await visitor();
  const battle = await anyBattle({ blue, red: blue, umpire });
  const giveReason = async (action: string, reason: string) => {
    await umpire.getByRole('button', { name: action }).click();
    await expect(umpire.getByRole('button', { name: 'Confirm' })).toBeDisabled();
    await umpire.getByLabel('Reason').fill(reason);
  };
  await giveReason('Undo the last order', 'Too soon');
  await umpire.keyboard.press('Enter');
  const refusal = orders(umpire).getByRole('alert');
  await expect(refusal).toContainText('There is no order to undo.');
  await expect(refusal.getByRole('link')).toHaveAttribute('href', '/rules/battles#taking-back');

  await order(blue, battle, DEPLOY, 'blue');
  await expect(umpire.locator('[data-deciding=true]')).toHaveCount(1);

  await giveReason('Undo the last order', 'A slip of the finger');
  await umpire.keyboard.press('Enter');
  await expect(timeline(blue)).toContainText('The umpire’s reason: A slip of the finger');
  await expect(umpire.locator('[data-deciding=true]')).toHaveCount(2);

  await giveReason('End the battle', 'The hall is closing');
  await umpire.getByRole('radio', { name: 'A draw' }).check();
  await umpire.getByRole('button', { name: 'Confirm' }).click();
  await expect(status(blue)).toContainText('A draw');
  await expect(timeline(blue)).toContainText('The hall is closing');
});
