import { botsOf, finished, LocalBattle, simulate, standardSetup, writeBattleFile } from '@sandtable/battle';
import { duel, recordedBattles } from '@sandtable/battle/testing';
import { dossierSteps, reportSteps } from '@sandtable/review';
import { parse } from 'csv-parse/sync';
import { join } from 'node:path';
import { games } from '../rulesets';
import { commandWith, duelling, scratchFiles } from '../testing/run';

const sandtable = commandWith([...games, duelling]);
const file = scratchFiles();
const SLIPS = /NaN|undefined|Infinity|\bnull\b|unknown unit|\[object|\w {2}\w| [,.] /;

const recorded = games.flatMap(({ ruleset }) =>
  recordedBattles(join(__dirname, '../../../../libs/domain', ruleset.id, 'fixtures')).map(
    ([name, battle]) => ({ name, ruleset, battle }),
  ),
);

test.each(recorded)(
  'the report of $name tells each turn with its map, and each loss in its turn',
  ({ ruleset, battle }) => {
    const dossier = finished(dossierSteps(ruleset, battle));
    const [html = '', markdown = ''] = (['html', 'md'] as const).map(
      (format) => finished(reportSteps(dossier, format)).text,
    );
    const { review, replay } = dossier;
    const cast = replay.castAt(replay.length);
    expect(review.losses.length).toBeGreaterThan(0);
    expect([html.match(SLIPS)?.[0], markdown.match(SLIPS)?.[0]]).toEqual([undefined, undefined]);

    for (const { turn } of review.turns.filter((span) => span.turn > 0)) {
      expect(html.includes(`aria-label="Map of turn ${turn}"`)).toBe(review.mapped);
      const [story = ''] = markdown.split(`### Turn ${turn}: `)[1]!.split('\n#');
      for (const { piece } of review.losses.filter((loss) => loss.turn === turn)) {
        // Many losses of one team are counted, not named.
        expect(story).toContain(
          story.includes(cast.name(piece)) ? cast.name(piece) : cast.name(cast.unit(piece)),
        );
      }
    }
  },
);

test.each(games)(
  'a $ruleset.id battle on a real table has a photo where the map would be',
  async ({ ruleset }) => {
    const local = new LocalBattle(
      ruleset,
      { ...standardSetup(ruleset, ruleset.scenarios[0]!), table: 'real' },
      'secret',
    );
    local.give('red', { type: 'Concede' });
    for (const side of local.battle.unconfirmed) local.give(side, { type: 'ConfirmResult' });
    const photos = [{ seq: 3, type: 'image/jpeg', data: 'AAAA', caption: 'Set up' }];
    const { code, out } = await sandtable(
      'report',
      file('real.json', writeBattleFile(local.entries, { photos })),
    );
    expect(code).toBe(0);
    expect(out).toContain('<img src="data:image/jpeg;base64,AAAA" alt="Set up">');
    expect(out).toContain('From a file: verified in part. The players’ names are the file’s own claim.');
    expect(out).toContain('The players declared the measurements');
    expect(out).not.toMatch(/Map of|NaN|undefined/);
  },
);

const scenario = {
  ...duel.scenarios[0]!,
  sides: { blue: { name: '=1+1', briefing: '' }, red: { name: '@Red; "Süd"', briefing: '' } },
};
const bot = botsOf(duel)[0]!;
const text = writeBattleFile(
  simulate(duel, standardSetup(duel, scenario), { blue: bot, red: bot }, 1).entries,
);
const honest = file('honest.json', text);

test('it prints a page unless it is asked for Markdown or CSV, where no cell is a formula', async () => {
  expect((await sandtable('report', honest)).out).toMatch(/^<!doctype html>/);
  expect((await sandtable('report', honest, '--format', 'md')).out).toMatch(/^# /);
  const cells = parse((await sandtable('report', honest, '--format', 'csv')).out, { bom: true }).flat();
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", `'@Red; "Süd"`]));
  expect(cells.filter((cell) => /^[=@+-]/.test(cell))).toEqual([]);
});

test('a spectator link puts images in the Markdown', async () => {
  const { out } = await sandtable(
    'report',
    honest,
    '--format',
    'md',
    '--link',
    'http://club.test:4000/battles/b1?key=k',
  );
  expect(out).toContain('(http://club.test:4000/api/v1/battles/b1/report/luck.svg?key=k)');
});

test.each([
  [[file('missing.json')], 'there is no such file'],
  [[file('cut.json', text.slice(0, 500))], 'cut short'],
  [[file('altered.json', text.replace('=1+1', '=1+2'))], 'does not verify'],
  [[honest, '--format', 'pdf'], 'html, md, csv'],
  [[honest, '--link', 'club.test'], 'Give a spectator link'],
])('%j prints nothing, and says why', async (args, cause) => {
  expect(await sandtable('report', ...args)).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(cause),
  });
});
