import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';
import { order, orders, shownSeq, stateOf } from './battles';
import { question, settled } from './questions';

export type Hand = 'mouse' | 'finger' | 'held Enter';

/** Between the two halves of a double press, in seconds. */
const GAP = 0.15;

const sessions = new WeakMap<Page, Promise<CDPSession>>();

function devtoolsOf(page: Page): Promise<CDPSession> {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page)!;
}

/**
 * Gives the halves of a double press one by one, so that the second can come at its worst moment, when the page has
 * answered the first. Both carry their own times, so the page feels a double press however slow the machine is.
 */
async function halvesOf(button: Locator, hand: Hand): Promise<(count: 1 | 2) => Promise<void>> {
  await button.click({ trial: true });
  if (hand === 'held Enter') await button.focus();
  const box = (await button.boundingBox())!;
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await devtoolsOf(button.page());
  // A finger has no count of clicks, so a tap that came any sooner would be part of the last double tap.
  if (hand === 'finger') await button.page().waitForTimeout(400);
  const start = Date.now() / 1000;
  return async (count) => {
    const timestamp = start + (count - 1) * GAP;
    if (hand === 'held Enter') {
      const key = { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13, timestamp };
      await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown', autoRepeat: count === 2 });
      if (count === 2) await devtools.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
    } else if (hand === 'finger') {
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [point],
        timestamp,
      });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      const mouse = { ...point, button: 'left', clickCount: count, timestamp } as const;
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await devtools.send('Input.dispatchMouseEvent', { ...mouse, type });
    }
  };
}

const ordersSent = new WeakMap<Page, string[]>();

/** A list that grows by the type of each order that the page sends from now on, as `OrderInput` spells it. */
function ordersSentBy(page: Page): string[] {
  if (!ordersSent.has(page)) {
    const sent: string[] = [];
    ordersSent.set(page, sent);
    page.on('request', (request) => {
      const input = request.postData()?.includes('giveOrder') && request.postDataJSON().variables.input;
      if (input && !input.idempotencyKey.startsWith('test-')) sent.push(...Object.keys(input.order));
    });
  }
  return ordersSent.get(page)!;
}

/** Clicks a button. If that gives an order, it clicks again as a double click would, which must give none. */
export async function doubleClick(button: Locator): Promise<void> {
  const page = button.page();
  const half = await halvesOf(button, 'mouse');
  const sent = ordersSentBy(page);
  const before = sent.length;
  await half(1);
  await settled(page);
  const afterTheFirst = [...sent];
  if (afterTheFirst.length === before) return;
  await half(2);
  await settled(page);
  expect(sent, `the orders sent, after a double click on ${button}`).toEqual(afterTheFirst);
}

/** Double-presses the buttons of a screen that both sides share, and fails if a second half sends anything. */
export class DoublePresser {
  readonly sent: string[];

  constructor(
    private readonly page: Page,
    private readonly battle: string,
  ) {
    this.sent = ordersSentBy(page);
  }

  button(name: string | RegExp): Locator {
    return orders(this.page).getByRole('button', { name, exact: true }).first();
  }

  async press(name: string | RegExp, hand: Hand = 'mouse'): Promise<void> {
    await this.takeTheScreen();
    await this.pressTwice(name, hand);
  }

  private async pressTwice(name: string | RegExp, hand: Hand): Promise<void> {
    const half = await halvesOf(this.button(name), hand);
    await half(1);
    await this.caughtUp();
    const sent = [...this.sent];
    await half(2);
    await this.caughtUp();
    expect(this.sent, `the orders sent, after a second press of “${name}”`).toEqual(sent);
  }

  /** Presses each button of the game's own controls that is neither a switch nor a way to pass the screen, and undoes what it did. */
  async pressEach(): Promise<void> {
    await this.takeTheScreen();
    const names = await orders(this.page).evaluate((panel) =>
      [...panel.querySelectorAll('button')]
        .filter((each) => each.offsetParent && !each.closest('[data-question]'))
        .filter((each) => !each.matches(':disabled, [aria-disabled], [aria-pressed], [aria-haspopup]'))
        .map((each) => (each.ariaLabel ?? each.innerText).trim()),
    );
    for (const name of names.filter(
      (each) => each && !/^(Pass to|Take back|Offer a draw|Concede)/.test(each),
    )) {
      const seq = await shownSeq(this.page);
      await this.press(name.replace(/\s+/g, ' '));
      const cancel = question(this.page).getByRole('button', { name: 'Cancel' });
      if (await cancel.isVisible()) await cancel.click();
      if ((await shownSeq(this.page)) > seq)
        await order(this.page, this.battle, { takeBack: { toSeq: seq } }, 'blue');
      await this.takeTheScreen();
    }
  }

  /** Leaves any dice that are wanted to the server. */
  async rollForMe(hand?: Hand): Promise<void> {
    await this.caughtUp();
    while (await this.button('Roll for me').isVisible()) await this.press('Roll for me', hand);
  }

  private async takeTheScreen(): Promise<void> {
    await this.caughtUp();
    if (await this.button(/^I command/).isVisible()) await this.pressTwice(/^I command/, 'mouse');
  }

  /** Waits until the page shows the latest entry, to whoever decides next. */
  private async caughtUp(): Promise<void> {
    await settled(this.page);
    const { seq, waitingFor, request } = await stateOf(
      this.page,
      this.battle,
      'seq waitingFor request { side }',
    );
    const seats = request ? [request.side === 'blue' ? 'red' : 'blue'] : waitingFor;
    const own = seats.map((seat: string) => `[data-decision^="${seat},${seq},"]`);
    const handOver = `[data-decision^=",${seq},"]:has([aria-label=Hand-over])`;
    await expect(this.page.locator([...own, handOver].join())).toBeVisible();
  }
}
