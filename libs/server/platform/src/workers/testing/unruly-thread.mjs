import { threadId } from 'node:worker_threads';

const HABITS = {
  answers: () => ({ value: threadId }),
  throws: () => ({ error: new RangeError('Sample fault') }),
  exits: () => process.exit(3),
  loops() {
    for (;;);
  },
  hoards() {
    for (const hoard = []; ;) hoard.push(new Array(10_000).fill(hoard));
  },
};

export default (habit) => HABITS[habit]();
