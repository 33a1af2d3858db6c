import { ENDLESS, INVITED, ME, type Client } from '@sandtable/test-kit';
import { serverForSuite, temporaryDirectory } from '@sandtable/test-kit/jest';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SHELL = '<html><head><title>Sandtable</title></head><body></body></html>';
const dashboardDir = join(temporaryDirectory(), 'out');
for (const section of ['battles', 'join']) {
  mkdirSync(join(dashboardDir, section), { recursive: true });
  writeFileSync(join(dashboardDir, section, '_.html'), SHELL);
}
const server = serverForSuite({ dashboardDir });

async function pageAt(path: string, client: Client = server.client()): Promise<string> {
  const { status, text, headers } = await client.send('GET', path);
  expect([status, headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
  return text;
}

async function previewAt(path: string): Promise<Record<string, string>> {
  const tags = (await pageAt(path)).matchAll(/<meta property="og:(\w+)" content="([^"]*)">/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

test('a spectator link names the battle, its players and how it stands', async () => {
  const { id, key, red } = await server.battle({ options: ENDLESS });
  const { title, description } = await previewAt(`/battles/${id}?key=${key}`);
  expect(title).toBe((await red.get(`/battles/${id}`)).body.scenario.name);
  expect(description).toMatch(/^\w+ \(Sample Blue\) against \w+ \(Sample Red\)\. Under way, turn 1\.$/);

  await red.order(id, 'Concede');
  expect((await previewAt(`/battles/${id}?key=${key}`))['description']).toContain('Victory for');
});

test("an imported battle's links say that it came from a file, and a played one's report does not", async () => {
  const { id, red } = await server.battle();
  await red.order(id, 'Concede');
  expect((await red.get(`/battles/${id}/report?format=md`)).text).not.toContain('From a file');
  const { battle } = (await red.send('POST', '/api/v1/imports', (await red.get(`/battles/${id}/file`)).text))
    .body;
  const { pathname, search } = new URL(battle.spectatorLink.url);
  for (const moment of ['', '&at=2']) {
    const { description } = await previewAt(pathname + search + moment);
    expect(description).toMatch(/^From a file: verified\. The players’ names are the file’s own claim\. /);
  }
});

test('without its key a link gives nothing away, even when a player asks for it', async () => {
  const { id, blue } = await server.battle();
  expect(await pageAt(`/battles/${id}`, blue)).toBe(SHELL);
  for (const path of [`/battles/${id}?key=wrong`, '/battles/nothing', '/join/nothing']) {
    expect(await pageAt(path)).toBe(SHELL);
  }
});

test('a link to a moment tells what a spectator knows of it', async () => {
  const { id, key, blue, red } = await server.battle({ options: ENDLESS });
  const { seq } = (await blue.order(id, 'Aim')).body.entry;
  const [secret] = (await blue.get(`/battles/${id}/timeline?last=1`)).body.edges[0].node.events;
  const link = `/battles/${id}?key=${key}&at=${seq}`;
  expect((await previewAt(link))['title']).toMatch(/, turn \d$/);
  expect(await pageAt(link, blue)).not.toContain(secret.sentence);

  await red.order(id, 'Concede');
  expect(await pageAt(link)).toContain(secret.sentence);
  for (const at of ['0', '999', '1.5', 'soon']) {
    expect(await previewAt(`/battles/${id}?key=${key}&at=${at}`)).toEqual(
      await previewAt(`/battles/${id}?key=${key}`),
    );
  }
});

test('an invitation offers its seat, keeps a name as text, and is not used up', async () => {
  const host = await server.guest('"><b>$& Sample');
  const [{ link, token }] = (await host.create({ blue: ME, red: INVITED })).invitations;
  const { title, description } = await previewAt(link.path);
  expect(title).toMatch(/^Invitation: /);
  expect(description).toMatch(/^Take command of .*\(&quot;&gt;&lt;b&gt;\$&amp; Sample\)/);

  expect((await (await server.guest()).post(`/invitations/${token}/claim`)).status).toBe(200);
  expect((await previewAt(link.path))['description']).toMatch(/^This invitation has been used/);
});
