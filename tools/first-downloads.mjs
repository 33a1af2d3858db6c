// `node tools/first-downloads.mjs DIR`, once, on the dashboard's export. It names each game's files in the HTML of a
// battle and of its lessons, and fails if a page that a phone opens first has outgrown its budget.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root, stopWith } from './lib/processes.mjs';

/** Kilobytes of HTML, scripts and styles in gzip, before the page can be used. docs/contribute/performance.md explains them. */
const BUDGETS = { home: 215, myTable: 230, battle: 375 };
const BATTLE = 'battles/_.html';

/** Chromium then compiles a script on another thread as it arrives, and not function by function while the page is drawn. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

const folder = process.argv[2];
const textOf = (file) => readFileSync(join(folder, file), 'utf8');
const filesIn = (text) =>
  [...new Set(text.match(/static\/chunks\/[\w.-]+\.(?:js|css)/g))].map((file) => `/_next/${file}`);

/** Only a browser that has no modules takes the polyfills. */
const filesOfPage = (page) => filesIn(textOf(page).replace(/<script src="[^"]*" noModule/, ''));

/** Of the `import()`s in these files, the one whose module exports `name`: the further files that it fetches. */
function filesOfImport(name, loaded, importers) {
  const found = importers
    .flatMap((file) => textOf(file).match(/Promise\.all\(\["static\/chunks[^\]]*\]/g) ?? [])
    .map((list) => filesIn(list).filter((file) => !loaded.includes(file)))
    .find((files) => files.some((file) => new RegExp(`"${name}[",]`).test(textOf(file))));
  return (
    found ??
    stopWith(`No import() gives a module that exports ${name}. See docs/contribute/adding-a-ruleset.md.`)
  );
}

function check(name, page, files, budget) {
  const size = Math.round(
    [page, ...files].reduce((sum, file) => sum + gzipSync(textOf(file)).length, 0) / 1000,
  );
  console.log(`${name}: ${size} KB of ${budget}`);
  const fault = files.some((file) => textOf(file).includes('$ZodType'))
    ? 'loads zod'
    : size > budget && 'is over its budget';
  if (!fault) return;
  console.error(`${name} ${fault}. See "A first visit on a slow phone" in docs/contribute/performance.md.`);
  process.exitCode = 1;
}

check('The home page', 'index.html', filesOfPage('index.html'), BUDGETS.home);
check('My table', 'competitions/_/me.html', filesOfPage('competitions/_/me.html'), BUDGETS.myTable);

function addToHead(page, tags) {
  writeFileSync(
    join(folder, page),
    textOf(page).replace('</head>', (end) => tags.join('') + end),
  );
}

const own = filesOfPage(BATTLE);
const screen = filesOfImport('BattleOfGame', own, own);
const games = readdirSync(join(root, 'apps/dashboard/src/games/wires')).map((wire) => {
  const id = basename(wire, '.json');
  return { id, name: id.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) };
});

const lists = games.map(({ id, name }) => {
  const files = [...screen, ...filesOfImport(`${name}Ui`, [...own, ...screen], screen)];
  check(`A battle of ${id}`, BATTLE, [...own, ...files], BUDGETS.battle);
  for (const file of files.filter(
    (each) => each.endsWith('.js') && !textOf(each).startsWith(COMPILE_AT_ONCE),
  ))
    writeFileSync(join(folder, file), COMPILE_AT_ONCE + textOf(file));
  return `<meta name="files:${id}" content="${files.join(' ')}"/>`;
});
addToHead(BATTLE, lists);

// Each game has a page of lessons to itself, which is sure to want the game and its whole ruleset.
for (const { id, name } of games) {
  const page = `learn/${id}.html`;
  const loaded = filesOfPage(page);
  const ui = filesOfImport(`${name}Ui`, loaded, loaded);
  const files = [...ui, ...filesOfImport(name, [...loaded, ...ui], ui)];
  const kindOf = (file) => (file.endsWith('.css') ? 'style' : 'script');
  addToHead(
    page,
    files.map((file) => `<link rel="preload" as="${kindOf(file)}" fetchpriority="low" href="${file}"/>`),
  );
}
