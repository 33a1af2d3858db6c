import {
  botOrder,
  botsOf,
  keyedStream,
  LocalBattle,
  standardSetup,
  type Battle,
  type Ruleset,
} from '@sandtable/battle';
import { Attempt, LEARNER } from '@sandtable/lessons';
import { renderToStaticMarkup } from 'react-dom/server';
import type { GameUi } from '../../games/game-ui';
import { CATALOGUE } from '../../games/catalogue';
import { PixelContext } from '../../map/map-context';
import { Clouds, Ground } from '../../map/terrain';
import '../../styles/tokens.css';
import type { Course } from '../learn/courses';
import { stylesFor } from './picture-styles';

/** The width at which a picture's lettering and markers have the map's own size, in pixels. */
const WIDTH = { game: 560, lesson: 280 };
/** By then the two sides have met. */
const TURN_PICTURED = 2;

/** The game's first scenario, as its usual bot plays it against itself. */
function underWay(ruleset: Ruleset): Battle {
  const [[scenario], [bot]] = [ruleset.scenarios, botsOf(ruleset)];
  if (!scenario || !bot) throw new Error(`${ruleset.name} has no scenario to picture.`);
  const local = new LocalBattle(ruleset, standardSetup(ruleset, scenario), 'picture');
  const random = keyedStream('picture', ruleset.id);
  while (ruleset.moment(local.battle.position.game).turn < TURN_PICTURED) {
    const [side] = local.battle.waitingFor;
    const order = side && botOrder(ruleset, local.battle, side, bot, random);
    if (!side || !order || local.give(side, order).status !== 'accepted') break;
  }
  return local.battle;
}

function pictureOf(game: GameUi, ruleset: Ruleset, battle: Battle, pixels: number, css: string): string {
  const view = ruleset.view(battle.position.game, LEARNER);
  const table = game.tableOf(view);
  if (!table) throw new Error(`${battle.setup.scenario.name} has no map to picture.`);
  const { width, depth, terrain, smoke } = table;
  const markup = renderToStaticMarkup(
    <svg>
      <PixelContext value={width / pixels}>
        <Ground {...{ width, depth, terrain }} />
        <game.MapLayers view={view} />
        <Clouds smoke={smoke} />
      </PixelContext>
    </svg>,
  );
  const head = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${depth}">`;
  return markup.replace('<svg>', () => `${head}<style><![CDATA[${stylesFor(markup, css)}]]></style>`);
}

/** `GAME.svg` for each game, and `GAME.LESSON.svg` for the start of each lesson. */
export async function drawPictures(courses: Course[], css: string): Promise<Record<string, string>> {
  const games = await Promise.all(
    CATALOGUE.map(async ({ ui }) => {
      const game = await ui.get();
      return { game, ruleset: await game.wholeRuleset.get() };
    }),
  );
  return Object.fromEntries(
    games.flatMap(({ game, ruleset }) => {
      const lessons = courses.find((course) => course.game === ruleset.id)?.lessons ?? [];
      return [
        [`${ruleset.id}.svg`, pictureOf(game, ruleset, underWay(ruleset), WIDTH.game, css)],
        ...lessons.map((lesson) => [
          `${ruleset.id}.${lesson.id}.svg`,
          pictureOf(game, ruleset, new Attempt(ruleset, lesson).local.battle, WIDTH.lesson, css),
        ]),
      ];
    }),
  );
}
