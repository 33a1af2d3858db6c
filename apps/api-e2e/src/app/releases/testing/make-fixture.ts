import { backUp } from '@sandtable/api/backups';
import { TestServer, UNLIMITED_RATES } from '@sandtable/test-kit/server';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answerTo, BACKUP, digestOf, EXPECTED, logIn, type Expected } from './fixture';
import { SAMPLE, SampleData } from './sample-data';
import { sampleEvents } from './sample-events';

/** Sandtable's own wording may be improved. In these answers `text` is that, and elsewhere it is what people wrote. */
const NARRATED = /\/(state|timeline)\b/;
const NARRATION = ['text', 'why', 'reason', 'hint', 'sentence', 'instruction', 'purpose', 'explanation'];
const WORDING = ['label', 'title', 'summary', 'description', 'help', 'message', 'obstacle', 'warnings'];
const OPAQUE = /^(cursor|revision|\w+(Cursor|Revision))$/;

/** An answer without what may change: wording, cursors, revisions, and the server's address in a link. */
function lasting(answer: unknown, isNarrated: boolean): unknown {
  const text = JSON.stringify(answer, function (this: object, key, value) {
    const isAddress = ['url', 'loopbackOnly'].includes(key) && 'path' in this;
    const isWording = WORDING.includes(key) || (isNarrated && NARRATION.includes(key));
    return isAddress || isWording || OPAQUE.test(key) ? undefined : value;
  });
  return JSON.parse(text);
}

/** Fills `folder` from a new server on the embedded database in `dataDir`. */
export async function makeFixture(folder: string, dataDir: string): Promise<void> {
  const server = await new TestServer({
    host: '127.0.0.1',
    port: 0,
    dataDir,
    backupSeconds: 0,
    webhookNetworks: ['127.0.0.1'],
    rates: { requests: UNLIMITED_RATES.requests },
  }).start();
  try {
    const { people, battles, competition, scenario, ...sample } = await new SampleData(server.running).make();
    const events = await sampleEvents(server, sample.clients.organiser);
    const club = { id: events.id, file: 'club.zip' };
    const clientOf = async (as: string) => sample.clients[as as 'guest'] ?? logIn(server, people[as]!);
    const expected: Expected = {
      about: SAMPLE,
      people,
      battles,
      competition: { id: competition, organiser: 'organiser' },
      scenario: { file: 'scenario.yaml', pack: 'pack.yaml' },
      club,
      recoveryCode: sample.recoveryCode,
      downloads: [],
      answers: [],
    };
    for (const { as, path } of sample.downloads)
      expected.downloads.push({ as, path, sha256: await digestOf(server, people[as]!, path) });
    for (const request of [...sample.requests, ...events.requests]) {
      const answer = await answerTo(await clientOf(request.as), request);
      expected.answers.push({ ...request, answer: lasting(answer, NARRATED.test(request.path ?? '')) });
    }
    for (const { id, file } of battles.filter(({ file }) => file))
      await writeFile(join(folder, file!), (await sample.clients.guest.get(`/battles/${id}/file`)).text);
    await writeFile(join(folder, expected.scenario.file), scenario.text);
    await writeFile(join(folder, expected.scenario.pack), scenario.pack);
    await writeFile(join(folder, club.file), events.file);

    // One answer to a line: indented, they would run to megabytes.
    const { answers, ...rest } = expected;
    const lines = answers.map((answer) => `    ${JSON.stringify(answer)}`).join(',\n');
    await writeFile(
      join(folder, EXPECTED),
      `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "answers": [\n${lines}\n  ]\n}\n`,
    );
  } finally {
    await server.stop();
  }
  await backUp(join(folder, BACKUP), { dataDir });
}
