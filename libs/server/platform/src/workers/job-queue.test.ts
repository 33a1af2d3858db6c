import { JobQueue, type Share } from './job-queue';

/** A job's name is its owners and then a number: `hall ann 1`. */
async function served(names: string[], jobs = 100, more: (name: string) => Partial<Share> = () => ({})) {
  const queue = new JobQueue({ jobs });
  const ran: string[] = [];
  const busy: string[] = [];
  await Promise.all(
    names.map((name) =>
      queue
        .inTurn('The job', { owners: name.split(' ').slice(0, -1), ...more(name) }, () => ran.push(name))
        .catch(({ code }) => code === 'busy' && busy.push(name)),
    ),
  );
  return { ran, busy };
}

test('owners take turns, however many jobs one has queued', async () => {
  const { ran } = await served(['ann 1', 'ann 2', 'ann 3', 'bob 1', 'bob 2', 'cy 1']);
  expect(ran.slice(0, 3)).toEqual(['ann 1', 'bob 1', 'cy 1']);
  expect(ran.filter((name) => name.startsWith('ann'))).toEqual(['ann 1', 'ann 2', 'ann 3']);
});

test('many guests at one address share its turn, and take turns within it', async () => {
  const { ran } = await served(['hall ann 1', 'hall ann 2', 'hall bob 1', 'hall cy 1', 'home di 1']);
  expect(ran).toEqual(['hall ann 1', 'home di 1', 'hall bob 1', 'hall cy 1', 'hall ann 2']);
});

test('jobs that a person waits for go before those in the background', async () => {
  const isBackground = (name: string) => ({ isBackground: name.startsWith('bot') });
  const { ran } = await served(['bot1 1', 'bot2 1', 'bot3 1', 'ann 1', 'ann 2'], 100, isBackground);
  expect(ran).toEqual(['bot1 1', 'ann 1', 'ann 2', 'bot2 1', 'bot3 1']);
});

test('a full queue turns away whoever has the most in it', async () => {
  const flood = [1, 2, 3, 4, 5].map((number) => `hall ann ${number}`);
  const { ran, busy } = await served([...flood, 'hall bob 1'], 4);
  expect(busy).toEqual(['hall ann 5', 'hall ann 4']);
  expect(ran).toContain('hall bob 1');
});
