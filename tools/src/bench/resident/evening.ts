import { BOT, signUp, until, type Client, type ServerProcess } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import { playOut, runHeavyJobs, type Files } from '../hold-ups/heavy-jobs';
import { OrderStream } from '../hold-ups/order-stream';
import { RULESETS } from '../samples/recordings';
import { largestScenarioOf } from '../samples/scenarios';

const ORDER_EVERY_MS = 200;
const PATIENCE_SECONDS = 600;

async function coached(user: Client, scenario: string): Promise<void> {
  const id = await playOut(user, scenario);
  await user.mutate(`coachBattle(battle: "${id}")`);
  const isDone = async (): Promise<boolean> => {
    const { status, problem } = (await user.rest(`/battles/${id}/coaching`)).body;
    if (status === 'failed') throw new Error(problem);
    return status === 'done';
  };
  while (!(await isDone())) await sleep(200);
}

/** People's orders, an expert's battle in each game, a coaching, backups and one of each heavy job, all at once. */
export async function evening(server: ServerProcess, files: Files): Promise<void> {
  const [players, organiser] = [await signUp(server, 'player'), await signUp(server, 'organiser')];
  const backups = (): number => server.child.output.split('The database is backed up').length;
  const [orders, before] = [await OrderStream.open(players), backups()];
  const expert = { ...BOT, bot: 'expert' };
  const scenarios = RULESETS.map((ruleset) => largestScenarioOf(ruleset).id);
  for (const scenario of scenarios) await players.create({ scenario, blue: expert, red: BOT });
  await orders.during(
    () =>
      Promise.all([
        coached(organiser, scenarios[0] as string),
        runHeavyJobs(organiser, files, (_, job) => job()),
        until(() => backups() > before, 'a backup', PATIENCE_SECONDS),
      ]),
    ORDER_EVERY_MS,
  );
}
