import { expect, type Locator, type Page } from '@playwright/test';
import { order, orders, shownSeq, stateOf } from './battles';
import { question, settled } from './questions';

export type Hand = 'mouse' | 'finger' | 'held Enter';

/** Between the two halves of a double press, in seconds. */
const GAP = 0.15;

/** Double-presses the buttons of a screen that both sides share, and fails if a second half sends anything. */
export class DoublePresser {
  /** The type of each order that a first half has sent, as `OrderInput` spells it. */
  readonly sent: string[] = [];

  constructor(
    private readonly page: Page,
    private readonly battle: string,
  ) {
    page.on('request', (request) => {
      const input = request.postData()?.includes('giveOrder') && request.postDataJSON().variables.input;
      if (input && !input.idempotencyKey.startsWith('test-')) this.sent.push(...Object.keys(input.order));
    });
  }

  button(name: string | RegExp): Locator {
    return orders(this.page).getByRole('button', { name, exact: true }).first();
  }

  async press(name: string | RegExp, hand: Hand = 'mouse'): Promise<void> {
    await this.takeTheScreen();
    await this.pressTwice(name, hand);
  }

  /**
   * The second half comes at its worst moment, when the page has answered the first. Both carry their own
   * times, so the page feels a double press however slow the machine is.
   */
  private async pressTwice(name: string | RegExp, hand: Hand): Promise<void> {
    const button = this.button(name);
    await button.click({ trial: true });
    if (hand === 'held Enter') await button.focus();
    const box = (await button.boundingBox())!;
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const half = async (count: 1 | 2): Promise<void> => {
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
      await this.caughtUp();
    };
    await half(1);
    const sent = [...this.sent];
    await half(2);
    expect(this.sent, `the orders sent, after a second press of “${name}”`).toEqual(sent);
    await devtools.detach();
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
