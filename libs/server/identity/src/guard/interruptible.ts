export interface Interruptible<Item> extends AsyncIterableIterator<Item> {
  /** Drops whatever is still to come, sends `last` if there is one, and ends. */
  interrupt(last?: Item): void;
}

/** A feed that can be cut short while its reader is waiting. */
export function interruptible<Item>(feed: AsyncIterable<Item>, onEnd: () => void): Interruptible<Item> {
  const items = feed[Symbol.asyncIterator]();
  const DONE: IteratorResult<Item> = { done: true, value: undefined };
  let ending: IteratorResult<Item>[] | undefined;
  let wake = (): void => undefined;

  function interrupt(last?: Item): void {
    if (ending) return;
    ending = last === undefined ? [] : [{ done: false, value: last }];
    onEnd();
    void items.return?.();
    wake();
  }

  async function next(): Promise<IteratorResult<Item>> {
    const step = await new Promise<IteratorResult<Item>>((resolve, reject) => {
      wake = () => resolve(DONE);
      if (ending) wake();
      else items.next().then(resolve, reject);
    }).catch((error: unknown) => {
      onEnd();
      throw error;
    });
    if (ending) return ending.shift() ?? DONE;
    if (step.done) onEnd();
    return step;
  }

  const iterator: Interruptible<Item> = {
    [Symbol.asyncIterator]: () => iterator,
    next,
    interrupt,
    return: () => {
      interrupt();
      return Promise.resolve(DONE);
    },
  };
  return iterator;
}
