import { RULESETS } from '@sandtable/api/testing';
import { armourBattles } from '@sandtable/armour-battles';
import { keyedStream, replay, timelineOf, verify, viewOf, type Side } from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { GIVE_ORDER, ME, numbers, until, UPDATES } from '@sandtable/test-kit';
import { describeOnPostgres, serverForSuite } from '@sandtable/test-kit/jest';
import { GameOperations, withoutNulls } from '@sandtable/test-kit/server';

const LONG = 300_000;

describeOnPostgres('Armour Battles', () => {
  const server = serverForSuite({ rulesets: RULESETS });
  const game = new GameOperations(armourBattles);

  async function playWithRestart() {
    const { id, key, ...players } = await server.battle({ scenario: 'meeting-engagement' });
    const random = keyedStream(id, 'choices');
    const spectator = server.client();
    const feeds = [spectator.subscribe(UPDATES, { id, key, after: 0 })];
    let state = await game.stateOf(players.blue, id);
    while (state.phase === 'playing') {
      const side: Side = state.waitingFor[0];
      if (state.viewer !== side) state = await game.stateOf(players[side], id);
      if (feeds.length === 1 && state.prompts.some(({ type }: any) => type === 'OpportunityPrompt')) {
        await server.restart();
        expect(await game.stateOf(players[side], id)).toEqual(state);
        feeds.push(spectator.subscribe(UPDATES, { id, key, after: feeds[0]!.items.at(-1).entry.seq }));
        const [{ unit }] = state.prompts.find(({ type }: any) => type === 'OpportunityPrompt').chances;
        const shot = { type: 'OpportunityFire', unit };
        state = await game.give(players[side], id, shot, state.seq);
      } else {
        state = await game.give(players[side], id, game.choose(state, random), state.seq);
      }
    }
    return { id, state, feeds, red: players.red };
  }

  test(
    'two GraphQL clients play to victory, across a restart with an opportunity shot pending',
    async () => {
      // The server's dice cannot be fixed, and now and then a game is drawn.
      let played = await playWithRestart();
      while (played.feeds.length === 1 || !played.state.result.winner) played = await playWithRestart();
      const { id, state, feeds, red } = played;

      const entries = await server.storedEntries(id);
      expect(withoutNulls(state)).toEqual(
        withoutNulls(viewOf(armourBattles, replay(armourBattles, entries), 'umpire')),
      );
      expect(verify(RULESETS, entries)).toMatchObject({
        ok: true,
        decisionsChecked: true,
        result: state.result,
      });

      const { timeline } = await game.read(red, id, `timeline(first: 500) { edges { node ${game.entry} } }`);
      const told = timelineOf(armourBattles, entries.slice(0, 500), 'umpire');
      expect(withoutNulls(timeline.edges.map(({ node }: any) => node))).toEqual(withoutNulls(told));

      await until(() => feeds[1]!.ended);
      expect(feeds.flatMap(({ items }) => items.map(({ entry }) => entry.seq))).toEqual(
        numbers(1, entries.length),
      );
    },
    LONG,
  );
});

describe('with both games', () => {
  const server = serverForSuite({ rulesets: RULESETS });
  const game = new GameOperations(phoenixCommand);

  test(
    'Phoenix Command is played with one side on GraphQL and one on REST, then exported and imported',
    async () => {
      const { id, blue, red } = await server.battle({ scenario: 'farmhouse' });
      const random = keyedStream(id, 'choices');
      let state = await blue.state(id);
      while (state.phase === 'playing') {
        if (state.waitingFor[0] === 'blue') {
          const seen = await game.stateOf(blue, id);
          expect(withoutNulls(seen)).toEqual(withoutNulls(await blue.state(id)));
          state = await game.give(blue, id, game.choose(seen, random), seen.seq);
        } else {
          const { status, body } = await red.order(id, game.choose(await red.state(id), random));
          expect(body).toHaveProperty('state');
          expect(status).toBe(201);
          state = body.state;
        }
      }
      const entries = await server.storedEntries(id);
      expect(await red.state(id)).toEqual(viewOf(phoenixCommand, replay(phoenixCommand, entries), 'umpire'));
      const { timeline } = await game.read(blue, id, `timeline(first: 500) { edges { node ${game.entry} } }`);
      expect(withoutNulls(timeline.edges.map(({ node }: any) => node))).toEqual(
        withoutNulls(timelineOf(phoenixCommand, entries, 'umpire')),
      );

      const imported = await red.send('POST', '/api/v1/imports', (await red.get(`/battles/${id}/file`)).text);
      expect(await red.state(imported.body.battle.id)).toEqual(await red.state(id));
    },
    LONG,
  );

  test("one game's order is malformed in the other's battle, though both have one of that name", async () => {
    const { id, blue } = await server.battle({ scenario: 'meeting-engagement' });
    const { status, body } = await blue.graphql(GIVE_ORDER, {
      id,
      input: { order: { phoenixDeploy: {} }, idempotencyKey: 'k' },
    });
    expect([status, body.errors[0].extensions.mistakes[0].field]).toEqual([400, 'order']);
  });

  test("every shipped scenario starts from its own text, with its game's pack text and its options as listed", async () => {
    const guest = await server.guest();
    const rulesets = (await guest.get('/rulesets')).body;
    const scenarios = (await guest.get('/scenarios')).body;
    expect(scenarios).toHaveLength(RULESETS.flatMap((ruleset) => ruleset.scenarios).length);
    for (const { id, ruleset, text, options, preview } of scenarios) {
      const { battle } = await guest.create({
        ...{ scenario: undefined, scenarioText: text, blue: ME, red: ME },
        pack: rulesets.find((each: any) => each.id === ruleset).packText,
        options: options.map(({ name, value }: any) => ({ name, value })),
      });
      expect(battle.scenario).toMatchObject({ id, options });
      expect((await guest.state(battle.id, 'viewer=spectator')).game).toEqual(preview);
    }
  });

  test('a bot deploys its side', async () => {
    const guest = await server.guest();
    const { id } = (await guest.create({ scenario: 'ambush', blue: ME, red: { holder: 'bot' }, pace: 0 }))
      .battle;
    await guest.order(id, 'Deploy');
    const seats = async () =>
      (await guest.get(`/battles/${id}/timeline?after=3`)).body.edges.map(({ node }: any) => node.seat);
    await until(async () => (await seats()).includes('red'));
    expect((await guest.state(id)).phase).toBe('playing');
  });
});
