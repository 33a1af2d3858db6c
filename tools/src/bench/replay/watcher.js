// Runs in each page before its own scripts, and times what the page shows.
const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** The time just after the first frame that has it. */
async function appearing(isThere) {
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => isThere() && resolve(observer.disconnect()));
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

function longestTask(from, to) {
  const within = longTasks.filter(({ startTime, duration }) => startTime + duration > from && startTime < to);
  return Math.max(0, ...within.map(({ duration }) => duration));
}

globalThis.watcher = {
  watchOpening() {
    this.times = Promise.all([
      new Promise((resolve) => addEventListener('change', () => resolve(performance.now()), true)),
      appearing(() => document.querySelector('h1')?.textContent === 'The file is verified'),
      appearing(() => document.querySelector('[data-piece]')),
    ]);
  },

  async opening() {
    const [chosen, verified, shown] = await this.times;
    // Long tasks are reported late.
    await new Promise((resolve) => requestIdleCallback(resolve));
    return {
      verified: verified - chosen,
      shown: shown - chosen,
      taskVerifying: longestTask(chosen, verified),
      taskShowing: longestTask(verified, shown),
    };
  },

  /** A browser gives the page one move of a real mouse in each frame, which it does not do for a simulated one. */
  async drag(duration) {
    const slider = document.querySelector('[aria-label=Moment]');
    const { dataset } = document.querySelector('[data-seq]');
    // React takes no notice of a value that is set in the usual way.
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
    const moveTo = (share) => {
      set.call(slider, 1 + Math.floor(share * (slider.max - 1)));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    };
    moveTo(0);
    await new Promise((resolve) => setTimeout(resolve, 500));

    const start = await nextFrame();
    let [now, frames] = [start, 0];
    while (now - start < duration) {
      const before = dataset.seq;
      now = await nextFrame();
      moveTo(Math.min(1, (now - start) / duration));
      if (dataset.seq !== before) frames += 1;
    }
    return (1000 * frames) / (now - start);
  },
};
