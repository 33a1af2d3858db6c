import { commonEventSchema, commonOrderSchema, commonPromptSchema, typesOf } from '@sandtable/battle';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from './rulesets';
import { commandWith, scratchFiles } from './testing/run';

const sandtable = commandWith(games);
const file = scratchFiles();
const json = async (line: string, ...more: string[]) =>
  JSON.parse((await sandtable(...line.split(' '), ...more, '--json')).out);
const repeated = (names: string[]) => names.filter((name, index) => names.indexOf(name) !== index);

test('no two scenarios share an id', () => {
  expect(repeated(games.flatMap(({ ruleset }) => ruleset.scenarios.map(({ id }) => id)))).toEqual([]);
});

describe.each(games.map(({ ruleset }) => ruleset))('$id', ({ schemas, scenarios, pack }) => {
  test("uses none of the kernel's names, which would be taken for the kernel's", () => {
    const orders = [schemas.order, schemas.correction, commonOrderSchema].flatMap(typesOf);
    expect(repeated([...orders, 'Create', 'ClaimSeat', 'TimeOut', 'Close'])).toEqual([]);
    expect(repeated([schemas.event, commonEventSchema].flatMap(typesOf))).toEqual([]);
    expect(repeated([schemas.prompt, commonPromptSchema].flatMap(typesOf))).toEqual([]);
  });

  test('plays from files to a battle file that verifies', async () => {
    const scenario = file('scenario.json', JSON.stringify(scenarios[0]));
    const options = ['--pack', file('pack.json', JSON.stringify(pack)), '--out', file('battle.json')];
    const { hash } = await json('simulate --bots random', scenario, ...options);
    expect(await json('verify', file('battle.json'))).toMatchObject({
      ok: true,
      decisionsChecked: true,
      hash,
    });
  }, 120_000);
});

test('every section that the kernel cites is in the common rules', () => {
  const root = join(__dirname, '../../..');
  const kernel = join(root, 'libs/domain/battle/src');
  const sources = readdirSync(kernel, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const cited = sources.flatMap((name) => [
    ...readFileSync(join(kernel, name), 'utf8').matchAll(/(?:said\(|refuse\(\s*'[\w-]+',)\s*'([\w-]+)'/g),
  ]);
  const headings = [
    ...readFileSync(join(root, 'docs/rules/battles.md'), 'utf8').matchAll(/^## (?!Glossary)(.*)/gm),
  ];
  expect(new Set(cited.map(([, section]) => section))).toEqual(
    new Set(headings.map(([, title]) => title!.toLowerCase().replaceAll(' ', '-'))),
  );
});

describe('odds armour-battles', () => {
  /** Counts over every way that the dice can fall. */
  function byCounting(dice: number, tn: number, reaction: number, reactionTn: number, disruption: number) {
    const ways = 6 ** (dice + reaction);
    const counts = { suppressed: 0, forcedBack: 0, dispersed: 0 };
    for (let way = 0; way < ways; way++) {
      const faces = Array.from({ length: dice + reaction }, (_, die) => 1 + (Math.floor(way / 6 ** die) % 6));
      const margin = (fire: number, check: number) =>
        faces.slice(0, dice).filter((face) => face >= fire).length -
        faces.slice(dice).filter((face) => face >= check).length;
      if (disruption + margin(tn, reactionTn) >= 3) counts.dispersed++;
      else if (margin(6, 6) > 0) {
        counts.suppressed++;
        if (margin(tn, reactionTn) > 0) counts.forcedBack++;
      }
    }
    return Object.fromEntries(
      Object.entries(counts).map(([name, count]) => [name, expect.closeTo(count / ways, 12)]),
    );
  }

  test.each([
    ['--dice 4 --tn 4 --reaction 2', [4, 4, 2, 4, 0]],
    ['--dice 3 --tn 3 --reaction 2 --reaction-tn 5 --disruption 1', [3, 3, 2, 5, 1]],
    ['--dice 3 --tn 7 --reaction 0 --disruption 1', [2, 6, 0, 4, 1]],
  ] as const)('%s is exact', async (line, [dice, tn, reaction, reactionTn, disruption]) => {
    expect(await json(`odds armour-battles ${line}`)).toEqual(
      byCounting(dice, tn, reaction, reactionTn, disruption),
    );
  });
});

describe('odds phoenix-command', () => {
  const shot = 'odds phoenix-command --weapon akm --quality line --range 7.5';

  test('gives chances that follow from the Odds of Hitting, and that cover and armour lower', async () => {
    const open = await json(`${shot} --shots 1`);
    expect(open.hit).toBeCloseTo((open.oddsOfHitting + 1) / 10, 12);
    expect(open.unharmed + open.shaken + open.panicked + open.incapacitated).toBeCloseTo(1, 12);
    expect((await json(`${shot} --shots 1 --cover prone`)).hit).toBeLessThan(open.hit);
    expect((await json(`${shot} --shots 1 --armour heavy-plates`)).incapacitated).toBeLessThan(
      open.incapacitated,
    );
  });

  test.each([
    [`${shot} --target-quality hero`, /^--target-quality: .*militia/],
    [`${shot} --shots 50`, /^--shots: .* at most/],
    [`${shot} --range far`, /a number such as/],
    ['odds armour-battles --dice 4 --tn 4 --reaction 2 --disruption 3', /already dispersed/],
  ])('`%s` names the option at fault', async (line, message) => {
    expect(await sandtable(...line.split(' '))).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(message),
    });
  });
});
