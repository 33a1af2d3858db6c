import { NestFactory } from '@nestjs/core';
import { apiTypesOf, AppModule, withAppDefaults } from '@sandtable/api/testing';
import { armourBattles } from '@sandtable/armour-battles';
import { CompetitionChanges } from '@sandtable/server-competitions';
import { Client, copyEmptyDatabase, until } from '@sandtable/test-kit';
import { TestServer, UNLIMITED_QUOTAS, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESETS } from '../samples/recordings';
import { Storage } from '../storage';
import { addBattles, type Battles } from './sample-battles';
import { addEvents, SEASONS, YEAR_MS, type Events } from './sample-events';
import { SamplePeople } from './sample-people';

const [CHALLENGES, SCENARIOS] = [6, 3];

/** What the calls need to know of a seeded club. All but `token` and `attack` are ids. */
export interface Sample extends Events, Battles {
  /** The owner's. */
  token: string;
  player: string;
  club: string;
  game: string;
  ranking: string;
}

/** What is cheap enough to be added through the API. It gives the ranking of the latest season. */
async function addThroughApi(server: TestServer, people: SamplePeople): Promise<string> {
  const { club, scale, owner } = people;
  const client = new Client(server, owner.token);
  const scenario = armourBattles.scenarios[0];
  for (const [index, { token }] of people.draw(CHALLENGES * scale, false).entries()) {
    const opponent = index % 3 === 0 ? owner.id : undefined;
    const terms = { opponent, scenario: scenario?.id, correspondence: true };
    await new Client(server, token).rest(`/clubs/${club}/challenges`, terms);
  }
  for (let index = 0; index < SCENARIOS * scale; index++)
    await client.rest('/saved-scenarios', { text: JSON.stringify({ ...scenario, name: `Sample ${index}` }) });
  let ranking = { id: '' };
  for (let season = 1; season <= SEASONS; season++) {
    const from = Date.now() - (SEASONS + 1 - season) * YEAR_MS;
    const plan = `{ name: "Sample Season ${season}", best: 4, from: ${from}, until: ${from + YEAR_MS} }`;
    const call = `createSeasonRanking(club: "${club}", input: ${plan})`;
    ranking = await client.mutate(call, '... on SeasonRanking { id }');
  }
  return ranking.id;
}

async function seed(dataDir: string, scale: number): Promise<Sample> {
  const options = { host: '127.0.0.1', port: 0, dataDir, backupSeconds: 0, ...UNLIMITED_QUOTAS };
  const storage = await Storage.embedded(copyEmptyDatabase(dataDir));
  const { database } = storage;
  const app = await NestFactory.createApplicationContext(
    AppModule.forRoot(withAppDefaults(options), database, apiTypesOf(RULESETS)),
    { logger: false, abortOnError: false },
  );
  const people = await database.manager.transaction((manager) => SamplePeople.add(manager, scale));
  const changes = app.get(CompetitionChanges);
  const events = await database.manager.transaction((manager) => addEvents(manager, changes, people));
  const battles = await addBattles(storage, people);
  await app.close();
  await storage.close();

  const server = await new TestServer({ ...options, rates: UNLIMITED_RATES, logLevel: 'warn' }).start();
  const ranking = await addThroughApi(server, people);
  const queued = (): Promise<unknown[]> => server.database.manager.query('SELECT FROM queued_notice LIMIT 1');
  await until(async () => (await queued()).length === 0, 'the inboxes to be filled', 600);
  await server.stop();
  const { club, game, owner } = people;
  return { ...events, ...battles, ranking, club, game, token: owner.token, player: owner.id };
}

/** Fills a data folder with a sample club of `scale` times 60 members, unless an earlier run has. */
export async function sampleClubIn(dataDir: string, scale: number): Promise<Sample> {
  const note = join(dataDir, 'sample.json');
  if (!existsSync(note)) {
    rmSync(dataDir, { recursive: true, force: true });
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(note, JSON.stringify(await seed(dataDir, scale)));
  }
  return JSON.parse(readFileSync(note, 'utf8')) as Sample;
}
