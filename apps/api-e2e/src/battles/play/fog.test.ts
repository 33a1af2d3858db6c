import { RULESETS } from '@sandtable/api/testing';
import { armourBattles } from '@sandtable/armour-battles';
import { keyedStream, type Answer, type Question, type Ruleset, type Typed } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { INVITED, ME, until, type Client } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { GameOperations } from '@sandtable/test-kit/server';

const server = serverForSuite({ rulesets: RULESETS });

interface Case {
  ruleset: Ruleset;
  scenario: string;
  /** For both battles: rules out secret rolls, which the server makes and a test cannot fix. */
  calm?(red: any): void;
  /** Changes what red has hidden. */
  alter(red: any): void;
  secretOrders: [object, object];
  /** An order of blue's that names something hidden. */
  probe: Typed & Record<string, unknown>;
}

const cases: Case[] = [
  {
    ruleset: armourBattles,
    scenario: 'attack-and-defence',
    alter({ units }) {
      const [one, other] = units.filter(({ hidden }: any) => hidden);
      [one.at, other.at] = [other.at, one.at];
      one.name = 'Another name';
    },
    secretOrders: [
      { type: 'SetStandingOrder', units: ['stug-1'], mode: 'never' },
      { type: 'SetStandingOrder', units: ['stug-2', 'stug-3'], mode: 'within', within: 100 },
    ],
    probe: { type: 'Fire', unit: 'stuart-1', target: 'stug-1' },
  },
  {
    ruleset: phoenixCommand,
    scenario: 'ambush',
    calm({ units }) {
      for (const unit of units) Object.assign(unit, { prepared: false, standingOrder: { when: 'never' } });
    },
    alter({ units }) {
      const { figures } = units.at(-1);
      [figures[0].at, figures[1].at] = [figures[1].at, figures[0].at];
      figures[1].weapons = ['akm'];
    },
    secretOrders: [
      { type: 'SetStandingOrder', unit: 'mill-cell', when: 'never' },
      { type: 'SetStandingOrder', unit: 'mill-cell', when: 'within', within: 100 },
    ],
    probe: { type: 'Accumulate', unit: 'mill-cell' },
  },
];

/** The server's dice cannot be fixed, so both battles type in the same ones. */
function answerTo({ fields }: Question, seat: string): Answer {
  const random = keyedStream(seat, 'dice');
  const dice = fields.filter((field) => field.type === 'DiceField');
  return {
    replies: dice.map(({ name, count, lowest, highest }) => ({
      field: name,
      faces: Array.from({ length: count }, () => lowest + random.below(highest - lowest + 1)),
    })),
  };
}

async function give(client: Client, id: string, order: object): Promise<string> {
  for (const answers: Answer[] = []; ;) {
    const { status, body, text } = await client.order(id, order, { answers });
    if (status === 201) return text;
    if (!body.question) throw new Error(text);
    answers.push(answerTo(body.question, body.question.seat));
  }
}

/** Blue plays at random from a fixed seed; red does as little as he can, and so shows nothing. */
async function playOpening(game: GameOperations, id: string, blue: Client, red: Client): Promise<string[]> {
  const random = keyedStream('fog', 'blue');
  const receipts = [await give(blue, id, { type: 'Deploy' })];
  await give(red, id, { type: 'Deploy' });
  for (let step = 0; step < 12; step++) {
    const [side] = (await blue.state(id)).waitingFor;
    const client = side === 'blue' ? blue : red;
    const state = await client.state(id);
    const prompt = state.prompts.find(({ required }: any) => required);
    if (prompt.type === 'QuestionPrompt') {
      await give(client, id, { type: 'Answer', ...answerTo(prompt.question, side) });
    } else if (side === 'blue') {
      receipts.push(await give(blue, id, game.choose(state, random)));
    } else {
      const candidates = game.ruleset.candidates(state.game, prompt);
      await give(
        red,
        id,
        candidates.find(({ type }) => /^(End|Pass|Hold|Decline)/.test(type)) ?? candidates[0]!,
      );
    }
  }
  return receipts;
}

async function everyChannel(
  game: GameOperations,
  client: Client,
  id: string,
  key: string,
  probe: Typed,
): Promise<Record<string, unknown>> {
  const { seq } = await client.state(id, `key=${key}`);
  const socket = client.subscribe(game.updates, { id, key, after: 0 });
  const stream = await client.events(`/battles/${id}/updates?key=${key}&after=0`);
  await until(() => socket.items.length === seq && stream.items.length === seq);
  stream.stop();
  const rest = async (path: string) => (await client.get(`/battles/${id}${path}key=${key}`)).text;
  return {
    ...{ socket: socket.items, stream: stream.items },
    battle: await rest('?'),
    states: [
      await rest('/state?'),
      await rest('/state?at=1&'),
      await rest('/state?at=5&'),
      await rest('/state?viewer=red&'),
    ],
    timeline: await rest('/timeline?'),
    file: await rest('/file?'),
    chat: await rest('/chat?'),
    list: (await client.get('/battles')).text,
    odds: (await client.post(`/battles/${id}/odds?key=${key}`, { order: probe })).text,
    refusal: (await client.order(id, probe)).text,
    graphql: await game.read(
      client,
      id,
      `state ${game.state} timeline { edges { node ${game.entry} } }`,
      key,
    ),
  };
}

function withoutIdsHashesAndTimes(value: unknown, key: string): string {
  return JSON.stringify(value, null, 1)
    .replaceAll(key, 'KEY')
    .replace(/[0-9a-f]{64}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{13}/g, '*');
}

describe.each(cases)('$scenario', ({ ruleset, scenario, calm, alter, secretOrders, probe }) => {
  const game = new GameOperations(ruleset);

  async function fetched(variant: 0 | 1) {
    const file: any = structuredClone(ruleset.scenarios.find(({ id }) => id === scenario));
    calm?.(file.sides.red);
    if (variant === 1) alter(file.sides.red);
    const [blue, red, spectator] = [await server.guest(), await server.guest(), await server.guest()];
    const input = {
      scenario: undefined,
      scenarioText: JSON.stringify(file),
      dice: 'typed',
      contribution: 'red',
    };
    const { battle, invitations } = await red.create({ ...input, blue: INVITED, red: ME });
    const { id } = battle;
    const key = battle.spectatorLink.path.split('key=')[1];
    const invitation = `/invitations/${invitations[0].token}`;
    const joining = [
      (await blue.get(invitation)).text,
      (await blue.post(`${invitation}/claim`, { contribution: 'blue' })).text,
    ];
    await give(red, id, secretOrders[variant]);
    const receipts = await playOpening(game, id, blue, red);
    const bytes = async (client: Client, more: object = {}) =>
      withoutIdsHashesAndTimes({ ...(await everyChannel(game, client, id, key, probe)), ...more }, key);
    return {
      blue: await bytes(blue, { joining, receipts }),
      spectator: await bytes(spectator),
      red: (await red.state(id)).game,
    };
  }

  test('battles that differ only in hidden facts give the opponent and a spectator the same bytes', async () => {
    const [one, other] = [await fetched(0), await fetched(1)];
    expect(other.red).not.toEqual(one.red);
    expect(other.blue).toBe(one.blue);
    expect(other.spectator).toBe(one.spectator);
  });
});
