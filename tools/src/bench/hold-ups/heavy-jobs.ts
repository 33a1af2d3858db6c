import { armourBattles } from '@sandtable/armour-battles';
import { setupOf, writeBattleFile, type Entry } from '@sandtable/battle';
import { BOT, type Client } from '@sandtable/test-kit';
import { setTimeout as sleep } from 'node:timers/promises';
import { marathon } from '../samples/long-battles';
import { playedBy, recordingOf, RULESETS } from '../samples/recordings';
import { largestScenarioOf, sideBySide } from '../samples/scenarios';

const SWISS_ROUNDS = 2;

/** Runs a job, and times other people's orders meanwhile. */
export type Watch = <Answer>(name: string, job: () => Promise<Answer>) => Promise<Answer>;

export interface Files {
  battle: Buffer;
  scenario: string;
  names: string[];
}

export function heavyFiles({ length, players } = { length: 3000, players: 1024 }): Files {
  const { scenario } = setupOf(marathon(() => true).entries[0] as Entry);
  const long = recordingOf(armourBattles, scenario, 1, (local) => {
    playedBy('random', ({ entries }) => entries.length >= length)(local);
    local.give('blue', { type: 'Concede' });
  });
  const wide = sideBySide(armourBattles, largestScenarioOf(armourBattles), 10);
  return {
    battle: Buffer.from(writeBattleFile(long.entries)),
    scenario: JSON.stringify(wide, null, 1),
    names: ['Name', ...Array.from({ length: players }, (_, index) => `Sample Player ${index + 1}`)],
  };
}

/** Has two bots play a battle, and gives its id. */
export async function playOut(user: Client, scenario: string): Promise<string> {
  const { id } = (await user.create({ scenario, blue: BOT, red: BOT, pace: 0 })).battle;
  while ((await user.rest(`/battles/${id}`)).body.phase !== 'closed') await sleep(200);
  return id;
}

async function battleJobs(user: Client, files: Files, watch: Watch): Promise<void> {
  await watch('Bots playing both games', () =>
    Promise.all(RULESETS.map((ruleset) => playOut(user, largestScenarioOf(ruleset).id))),
  );
  await watch('Checking a scenario', () =>
    user.rest('/scenario-checks', JSON.stringify({ text: files.scenario })),
  );
  const { battle } = (await watch('Importing a battle', () => user.rest('/imports', files.battle))).body;
  await watch('Exporting it', () => user.rest(`/battles/${battle.id}/file`));
  await watch('Its review and report', async () => {
    await user.rest(`/battles/${battle.id}/review`);
    await user.rest(`/battles/${battle.id}/report`);
  });
}

async function clubJobs(user: Client, { names }: Files, watch: Watch): Promise<void> {
  const { id: club } = await user.mutate('createClub(input: { name: "Sample Club" })', '... on Club { id }');
  const plan = `{ name: "Sample Swiss", ruleset: "${armourBattles.id}" }`;
  const { id } = await user.mutate(
    `createCompetition(club: "${club}", input: ${plan})`,
    '... on Competition { id }',
  );
  await user.mutate(`openCompetition(competition: "${id}")`);
  const upload = async (path: string, lines: string[]): Promise<void> => {
    const { body: report } = await user.rest(`${path}/imports`, lines.join('\n'));
    if (!report.saved) throw new Error(`${path} was not imported: ${JSON.stringify(report)}`);
  };

  await watch('Importing a roster', () => upload(`/clubs/${club}/roster`, names));
  await watch('Importing entrants', () => upload(`/competitions/${id}/entrants`, names));
  for (let round = 1; round <= SWISS_ROUNDS; round++) {
    await watch('Pairing and publishing', async () => {
      await user.mutate(`pairRound(competition: "${id}", round: ${round})`);
      await user.mutate(`publishRound(competition: "${id}", round: ${round})`);
    });
    const sheet = (await user.rest(`/competitions/${id}/tables/results`)).text;
    const results = sheet.split('\r\n').map((line) => line.replace(/,,,$/, ',win,,'));
    await watch('Importing results', () => upload(`/competitions/${id}/results`, results));
  }
  await watch('Standings and ratings', async () => {
    await user.rest(`/competitions/${id}/standings`);
    await user.rest(`/clubs/${club}/ratings?ruleset=${armourBattles.id}`);
  });
  const zip = await watch('Exporting the club', () => user.rest(`/clubs/${club}/file`));
  await watch('Importing the club', () => user.rest('/club-imports', zip.bytes));
}

/** One of each, on new battles and a new club, so that no cache has seen them. */
export async function runHeavyJobs(user: Client, files: Files, watch: Watch): Promise<void> {
  await battleJobs(user, files, watch);
  await clubJobs(user, files, watch);
}
