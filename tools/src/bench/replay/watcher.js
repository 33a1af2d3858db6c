// Runs in each page before its own scripts, and times what the page shows.
const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });

/** The time just after the first frame that has it. */
function appearing(isThere) {
  return new Promise((resolve) =>
    requestAnimationFrame(function look() {
      if (isThere()) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }),
  );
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

  /** Lists in `frames` the time of each frame that shows a new moment. */
  watchFrames() {
    const { dataset } = document.querySelector('[data-seq]');
    const frames = (this.frames = []);
    let shown = dataset.seq;
    const look = (time) => {
      if (shown !== dataset.seq) frames.push(time);
      shown = dataset.seq;
      if (this.frames === frames) requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  },
};
